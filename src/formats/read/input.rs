//! The input as numbered lines, which may end in LF, CRLF or CR, or as bytes for the XML parser.

use std::io::{self, BufRead, Read};

use super::error::{BadLine, MAX_BYTES, ReadError};

const READ_BYTES: usize = 32 * 1024;

/// The first bytes of the binary files that are most often mistaken for puzzle files.
const SIGNATURES: [(&[u8], &str); 6] = [
    (b"PK\x03\x04", "a zip archive (such as a HoDoKu save or a spreadsheet)"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"%PDF-", "a PDF"),
    (b"\x89PNG", "an image"),
    (b"\xff\xd8\xff", "an image"),
    (b"SQLite format 3\0", "a database"),
];

/// A line's number, counted from 1, and its text.
pub type Line<'a> = (usize, &'a str);

pub struct Input<R> {
    source: R,
    /// What has arrived, with every line break as LF. The bytes from `start` on are unread.
    buffer: Vec<u8>,
    start: usize,
    ended_in_return: bool,
    /// The line last peeked at, and its length in `buffer`.
    peeked: (String, usize),
    /// The number of the line that the next unread byte is on.
    pub line_number: usize,
}

impl<R: Read> Input<R> {
    pub fn new(source: R) -> Self {
        let (buffer, start, ended_in_return, peeked) = Default::default();
        Self { source, buffer, start, ended_in_return, peeked, line_number: 1 }
    }

    pub fn has_line_ready(&self) -> bool {
        memchr::memchr(b'\n', &self.buffer[self.start..]).is_some()
    }

    /// The next line, which stays unread. It is cut off soon after [`MAX_BYTES`].
    pub fn peek_line(&mut self) -> Result<Option<Line<'_>>, BadLine> {
        let number = self.line_number;
        let length = self.find_line_end().map_err(|error| ReadError::from(error).at(number))?;
        let bytes = &self.buffer[self.start..][..length];
        if number == 1
            && let Some((_, kind)) = SIGNATURES.iter().find(|(first, _)| bytes.starts_with(first))
        {
            return Err(ReadError::Binary(kind).at(1));
        }
        // Validating is several times faster than the lossy conversion.
        let text =
            str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Into::into);
        // Files that have been joined keep their byte order marks.
        text.trim_start_matches('\u{feff}').trim_end_matches('\n').clone_into(&mut self.peeked.0);
        self.peeked.1 = length;
        Ok((length > 0).then_some((number, &self.peeked.0)))
    }

    /// Reads the line that has just been peeked at.
    pub fn take_line(&mut self) -> Result<Line<'_>, BadLine> {
        let (number, (text, length)) = (self.line_number, &self.peeked);
        (self.start, self.line_number) = (self.start + length, number + 1);
        if *length > MAX_BYTES {
            Err(ReadError::TooLong("line").at(number))
        } else {
            Ok((number, text))
        }
    }

    fn find_line_end(&mut self) -> io::Result<usize> {
        let mut searched = 0;
        loop {
            if let Some(index) = memchr::memchr(b'\n', &self.buffer[self.start + searched..]) {
                return Ok(searched + index + 1);
            }
            searched = self.buffer.len() - self.start;
            if searched > MAX_BYTES || !self.receive()? {
                return Ok(searched);
            }
        }
    }

    /// Waits for more bytes, and says whether there were any.
    fn receive(&mut self) -> io::Result<bool> {
        let mut bytes = [0; READ_BYTES];
        let length = self.source.read(&mut bytes)?;
        self.buffer.drain(..std::mem::take(&mut self.start));
        let mut rest = &bytes[..length];
        while !rest.is_empty() {
            rest = rest.strip_prefix(b"\n").filter(|_| self.ended_in_return).unwrap_or(rest);
            let end = memchr::memchr(b'\r', rest);
            self.buffer.extend_from_slice(&rest[..end.unwrap_or(rest.len())]);
            self.buffer.extend(end.map(|_| b'\n'));
            (self.ended_in_return, rest) =
                (end.is_some(), end.map_or(&[][..], |end| &rest[end + 1..]));
        }
        Ok(length > 0)
    }
}

impl<R: Read> BufRead for Input<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.start == self.buffer.len() && self.receive()? {}
        Ok(&self.buffer[self.start..])
    }

    fn consume(&mut self, length: usize) {
        self.line_number += count_line_feeds(&self.buffer[self.start..][..length]);
        self.start += length;
    }
}

impl<R: Read> Read for Input<R> {
    fn read(&mut self, target: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?.read(target).inspect(|&length| self.consume(length))
    }
}

pub fn count_line_feeds(text: &[u8]) -> usize {
    memchr::memchr_iter(b'\n', text).count()
}

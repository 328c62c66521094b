//! Splits the input into numbered lines, which may end in LF, CRLF or CR.

use std::io::{self, BufRead, BufReader, Read};

use super::error::{BadLine, MAX_BYTES, ReadError};

const BUFFER_BYTES: usize = 32 * 1024;

/// The first bytes of the binary files that are most often mistaken for puzzle files.
const SIGNATURES: [(&[u8], &str); 6] = [
    (b"PK\x03\x04", "a zip archive (such as a HoDoKu save or a spreadsheet)"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"%PDF-", "a PDF"),
    (b"\x89PNG", "an image"),
    (b"\xff\xd8\xff", "an image"),
    (b"SQLite format 3\0", "a database"),
];

pub struct LineInput<R> {
    text: BufReader<R>,
    line: Vec<u8>,
    /// The number of the line last read, counted from 1.
    pub line_number: usize,
}

impl<R: Read> LineInput<R> {
    pub fn new(text: R) -> Self {
        Self {
            text: BufReader::with_capacity(BUFFER_BYTES, text),
            line: Vec::new(),
            line_number: 0,
        }
    }

    /// The line last read, with its line break. It is empty at the end of the input, and is cut
    /// off soon after [`MAX_BYTES`].
    pub fn line(&self) -> &[u8] {
        &self.line
    }

    pub fn read_line(&mut self) -> Result<(), BadLine> {
        self.line_number += 1;
        self.fill_line().map_err(|error| ReadError::from(error).at(self.line_number))?;
        let signatures = if self.line_number == 1 { &SIGNATURES[..] } else { &[] };
        let binary = signatures.iter().find(|(signature, _)| self.line.starts_with(signature));
        binary.map_or(Ok(()), |(_, kind)| Err(ReadError::Binary(kind).at(1)))
    }

    /// The bytes that have arrived and are still unread, without the LF of a CRLF.
    pub fn buffered(&self) -> &[u8] {
        let buffer = self.text.buffer();
        buffer.strip_prefix(b"\n").filter(|_| self.line.ends_with(b"\r")).unwrap_or(buffer)
    }

    pub fn has_line_ready(&self) -> bool {
        find_line_break(self.buffered()).is_some()
    }

    pub fn is_drained(&self) -> bool {
        self.buffered().is_empty()
    }

    /// The unread input, for a parser that does not work by lines.
    pub fn bytes(&mut self) -> &mut impl BufRead {
        self.line.clear();
        &mut self.text
    }

    fn fill_line(&mut self) -> io::Result<()> {
        if self.line.ends_with(b"\r") && self.text.fill_buf()?.starts_with(b"\n") {
            self.text.consume(1);
        }
        self.line.clear();
        loop {
            let buffer = self.text.fill_buf()?;
            let line_break = find_line_break(buffer);
            let length = line_break.map_or(buffer.len(), |index| index + 1);
            self.line.extend_from_slice(&buffer[..length]);
            self.text.consume(length);
            if line_break.is_some() || length == 0 || self.line.len() > MAX_BYTES {
                return Ok(());
            }
        }
    }
}

fn find_line_break(text: &[u8]) -> Option<usize> {
    memchr::memchr2(b'\n', b'\r', text)
}

pub fn count_line_feeds(text: &[u8]) -> usize {
    memchr::memchr_iter(b'\n', text).count()
}

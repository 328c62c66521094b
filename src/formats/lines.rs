//! Cutting text into numbered lines, however they end.

use std::io::{BufRead, BufReader, Read};

use super::{Cause, MAX_BYTES};

const BUFFER_BYTES: usize = 32 * 1024;

/// The lines of a text, in constant memory.
pub struct Lines<R> {
    text: BufReader<R>,
    follows_return: bool,
    /// The number of the line last read, counted from 1.
    pub number: usize,
}

impl<R: Read> Lines<R> {
    pub fn new(text: R) -> Self {
        Self {
            text: BufReader::with_capacity(BUFFER_BYTES, text),
            follows_return: false,
            number: 0,
        }
    }

    /// Whether a whole line has arrived, so that reading it will not wait.
    pub fn has_line_ready(&self) -> bool {
        self.text.buffer().get(self.follows_return.into()..).and_then(line_end).is_some()
    }

    /// Makes `line` the next line, without its end, and says whether there was one.
    pub fn read(&mut self, line: &mut Vec<u8>) -> Result<bool, Cause> {
        line.clear();
        self.number += 1;
        if std::mem::take(&mut self.follows_return) && self.text.fill_buf()?.starts_with(b"\n") {
            self.text.consume(1);
        }
        loop {
            let arrived = self.text.fill_buf()?;
            let (end, length) = (line_end(arrived), arrived.len());
            line.extend_from_slice(&arrived[..end.unwrap_or(length)]);
            self.follows_return = end.is_some_and(|end| arrived[end] == b'\r');
            self.text.consume(end.map_or(length, |end| end + 1));
            if line.len() > MAX_BYTES {
                return Err(Cause::TooLong("line"));
            } else if end.is_some() || length == 0 {
                return Ok(end.is_some() || !line.is_empty());
            }
        }
    }

    /// `first`, and every line after it, as one document in the format called `name`.
    pub fn read_rest(&mut self, first: &str, name: &'static str) -> Result<String, Cause> {
        let (mut document, mut line) = (first.to_owned(), Vec::new());
        while self.read(&mut line)? {
            document.extend(["\n", &String::from_utf8_lossy(&line)]);
            if document.len() > MAX_BYTES {
                return Err(Cause::TooLong(name));
            }
        }
        Ok(document)
    }
}

fn line_end(text: &[u8]) -> Option<usize> {
    memchr::memchr2(b'\n', b'\r', text)
}

/// Finds the line numbers of places in a document. It counts on from the last, so they should ascend.
pub struct LineCounter<'a> {
    document: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    /// For a `document` that starts on `line`.
    pub fn new(document: &'a str, line: usize) -> Self {
        Self { document, offset: 0, line }
    }

    pub fn line_at(&mut self, offset: usize) -> usize {
        let passed = self.document.as_bytes().get(self.offset..offset).unwrap_or_default();
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
        self.offset += passed.len();
        self.line
    }
}

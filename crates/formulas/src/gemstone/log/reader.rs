//! Takes a log through its three passes, at once or a slice at a time.

use std::borrow::Cow;
use std::ops::Range;
use std::{fmt, mem};

use super::rolls::{self, Found};
use super::story::Story;
use super::text::{Markup, characters};
use super::{Log, Unreadable};

/// The size of the largest log that is read: 50 MB.
pub const MAX_BYTES: usize = 50 << 20;

/// Why a log is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadError {
    /// It is longer than [`MAX_BYTES`].
    TooLarge,
    /// It is a zip or gzip archive.
    Compressed,
    /// It is a word processor's RTF file.
    RichText,
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::TooLarge => "The log is over the limit of 50 MB. Split it and read one part at a time.",
            Self::Compressed => "The file is compressed (zip or gzip). Unpack it and open the text inside.",
            Self::RichText => "This is RTF: save it as plain text, and open that.",
        })
    }
}

impl std::error::Error for ReadError {}

/// Says at a glance whether a log would be refused. Any other text can be read.
pub fn admit(text: &str) -> Result<(), ReadError> {
    let starts = |start: &str| text.trim_start_matches('\u{FEFF}').starts_with(start);
    if starts("\x1F\u{FFFD}") || starts("PK\x03\x04") {
        Err(ReadError::Compressed)
    } else if starts(r"{\rtf") {
        Err(ReadError::RichText)
    } else if text.len() > MAX_BYTES {
        Err(ReadError::TooLarge)
    } else {
        Ok(())
    }
}

/// Reads a whole log at once.
pub fn read(text: &str) -> Result<Log, ReadError> {
    Ok(Reader::new(text)?.finish())
}

/// Reads a log a slice at a time, so that the caller can show progress. The size of the slices changes nothing.
#[derive(Debug)]
pub struct Reader<'a> {
    pass: Pass,
    /// What this pass reads, and how far it has come.
    text: Cow<'a, [u8]>,
    position: usize,
    /// What this pass leaves for the next.
    cleaned: Vec<u8>,
    markup: Markup,
    story: Story,
    /// Where the last roll ended, and the line breaks before that.
    prose_start: usize,
    line_breaks: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pass {
    Characters,
    Markup,
    Story,
}

impl<'a> Reader<'a> {
    /// Takes the log, borrowed or owned, and reads none of it yet.
    pub fn new(text: impl Into<Cow<'a, str>>) -> Result<Self, ReadError> {
        let text = text.into();
        admit(&text)?;
        Ok(Self {
            pass: Pass::Characters,
            cleaned: Vec::with_capacity(text.len()),
            text: match text {
                Cow::Borrowed(text) => Cow::Borrowed(text.as_bytes()),
                Cow::Owned(text) => Cow::Owned(text.into_bytes()),
            },
            position: 0,
            markup: Markup::default(),
            story: Story::default(),
            prose_start: 0,
            line_breaks: 0,
        })
    }

    /// Works through about this many bytes of one of its three passes, and says whether any work is left.
    pub fn advance(&mut self, bytes: usize) -> bool {
        let part = self.position..self.position.saturating_add(bytes.max(1)).min(self.text.len());
        self.position = match self.pass {
            Pass::Characters => characters::simplify(&self.text, part, &mut self.cleaned),
            Pass::Markup => self.markup.strip(&self.text, part, &mut self.cleaned),
            Pass::Story => self.tell(part),
        };
        if self.position < self.text.len() {
            return true;
        }
        self.pass = match self.pass {
            Pass::Characters => Pass::Markup,
            Pass::Markup => Pass::Story,
            Pass::Story => return false,
        };
        (self.text, self.position) = (Cow::Owned(mem::take(&mut self.cleaned)), 0);
        if self.pass == Pass::Markup {
            self.cleaned.reserve(self.text.len());
        }
        true
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let of_pass = if self.text.is_empty() { 1.0 } else { self.position as f64 / self.text.len() as f64 };
        (f64::from(self.pass as u8) + of_pass) / 3.0
    }

    /// Does whatever work is left.
    pub fn finish(mut self) -> Log {
        while self.advance(usize::MAX) {}
        self.story.take_prose(&self.text[self.prose_start..]);
        self.story.finish()
    }

    /// Gives the story each roll that starts in this part, after the prose before it. Returns where it stopped.
    fn tell(&mut self, mut part: Range<usize>) -> usize {
        let breaks = |text: &[u8]| text.iter().filter(|byte| **byte == b'\n').count();
        while let Some(Found { span, numbers }) = rolls::next_roll(&self.text, part.clone()) {
            let prose = &self.text[self.prose_start..span.start];
            self.story.take_prose(prose);
            let line = self.line_breaks + breaks(prose) + 1;
            self.line_breaks = line - 1 + breaks(&self.text[span.clone()]);
            (self.prose_start, part.start) = (span.end, span.end);
            match numbers {
                Ok(numbers) => self.story.take_roll(line, numbers),
                Err(expected) => {
                    self.story.take_unreadable(Unreadable { line, text: rolls::excerpt(&self.text, span), expected });
                }
            }
        }
        part.start.max(part.end)
    }
}

//! Undoing what mail and chat do to a link: wrapping, quoting and percent-encoding.

use percent_encoding::percent_decode_str;

/// Pasted text on one line, with a note of where its lines were joined.
pub struct Pasted {
    pub text: String,
    pub joins: Vec<usize>,
}

impl Pasted {
    pub fn new(raw: &str) -> Self {
        let mut pasted = Self { text: String::new(), joins: Vec::new() };
        let mut held = String::new();
        for line in raw.lines().flat_map(|line| line.split('\r')) {
            let line = line.trim_start_matches(is_margin).trim_end();
            // No link runs on over an empty line.
            held += if line.is_empty() { " " } else { line };
            if !may_end_inside_an_escape(&held) {
                pasted.add(&std::mem::take(&mut held));
            }
        }
        pasted.add(&held);
        pasted
    }

    fn add(&mut self, line: &str) {
        let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        self.joins.push(self.text.len());
        // A link that has passed through two redirections is encoded twice.
        self.text += &decode(&decode(line)).replace("&amp;", "&");
    }

    /// Whether this is a web address and nothing else, or the first few letters of one.
    pub fn is_a_bare_address(&self) -> bool {
        let text = self.text.trim().trim_start_matches(['<', '(', '[', '"']);
        let begins_one = |start: &&str| text.starts_with(start) || start.starts_with(text);
        !text.is_empty()
            && !text.contains(' ')
            && (["https://", "http://", "file://", "#/"].iter().any(begins_one))
    }
}

fn is_margin(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '>' | '\u{feff}')
}

fn may_end_inside_an_escape(line: &str) -> bool {
    line.bytes().rev().take("%252".len()).any(|byte| byte == b'%')
}

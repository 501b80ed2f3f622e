//! Classifies characters, with the look-alikes that editors and phones substitute.

use crate::rules::Direction;

/// Stands for any character that has no counterpart in ASCII.
pub(super) const FOREIGN: u8 = b'~';
/// What stands between two fields of a table.
pub(super) const FIELD_MARKS: [char; 5] = [';', ',', '|', '\t', '"'];

/// The role of one character.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CharClass {
    /// An accent written on its own, or a mark of layout. It does not even end a word.
    Invisible,
    /// A space, a comma, a quote or the like.
    Separator,
    LineEnd,
    Dash,
    Arrow(Direction),
    /// One of `: . ) * #`.
    Mark(u8),
    /// Part of a word: lower-case ASCII with no accent, or [`FOREIGN`].
    Letter(u8),
}

pub(super) fn classify(character: char) -> CharClass {
    use CharClass::*;
    let code = match u32::from(character) {
        full_width @ 0xff01..=0xff5e => full_width - 0xfee0,
        code => code,
    };
    match code {
        0xad | 0x300..=0x36f | 0x61c | 0x200c..=0x200f | 0x202a..=0x202e | 0x2061..=0x2069 => Invisible,
        0x20e3 | 0xfe00..=0xfe0f => Invisible,
        0x0a..=0x0d | 0x85 | 0x2028 | 0x2029 => LineEnd,
        // Spaces, the end-of-file mark of DOS and the byte order mark.
        0x09 | 0x1a | 0x20 | 0xa0 | 0x1680 | 0x180e | 0x2000..=0x200b | 0x202f | 0x205f | 0x2060 => Separator,
        0x2800 | 0x3000 | 0xfeff => Separator,
        // Commas, semicolons and the bar between columns.
        0x2c | 0x3b | 0x7c | 0x37e | 0x60c | 0x61b | 0x3001 | 0xfe50 | 0xfe51 | 0xfe54 | 0xff64 => Separator,
        _ if is_quote(character) => Separator,
        0x2d | 0x2d7 | 0x2010..=0x2015 | 0x2043 | 0x2212 | 0x2500 | 0x2796 | 0x2e3a | 0x2e3b => Dash,
        0x30fc | 0xfe58 | 0xfe63 => Dash,
        0x23 | 0x29 | 0x2a | 0x2e | 0x3a => Mark(code as u8),
        0x2026 | 0x3002 | 0xfe52 | 0xff61 => Mark(b'.'),
        0x2236 | 0xa789 | 0xfe55 => Mark(b':'),
        0x2217 => Mark(b'*'),
        _ => arrow(code).map_or_else(|| Letter(letter(code)), Arrow),
    }
}

pub(super) fn is_quote(character: char) -> bool {
    matches!(
        u32::from(character),
        0x22 | 0x27 | 0x60 | 0xab | 0xb4 | 0xbb | 0x2b9..=0x2bc | 0x2018..=0x201f | 0x2032..=0x2037
            | 0x2039 | 0x203a | 0x275b..=0x275e | 0x300c..=0x300f | 0x301d..=0x301f | 0xff02 | 0xff07 | 0xff40
    )
}

/// The second mark of a character that stands for two, such as `⁉`. [`classify`] gives the first.
pub(super) const fn second_mark(character: char) -> Option<u8> {
    match character {
        '‼' | '⁈' => Some(b'!'),
        '⁇' | '⁉' => Some(b'?'),
        _ => None,
    }
}

fn arrow(code: u32) -> Option<Direction> {
    use Direction::{Down, Left, Right, Up};
    // Unicode lays most families out in this order, each starting at a multiple of four.
    let in_family = |first: u32| [Left, Up, Right, Down][(code - first) as usize % 4];
    Some(match code {
        0x2190..=0x2193 | 0x21d0..=0x21d3 | 0x21e0..=0x21e3 | 0x2b60..=0x2b63 => in_family(0),
        0x1f800..=0x1f847 | 0x1f850..=0x1f853 => in_family(0),
        // Families of eight, whose last four are diagonal.
        0x1f860..=0x1f887 if code % 8 < 4 => in_family(0),
        0x21a4..=0x21a7 => in_family(0),
        0x21e6..=0x21e9 => in_family(0x21e6),
        0xffe9..=0xffec => in_family(0xffe9),
        // Those from 0xf0df are the Wingdings that Word puts in place of a typed arrow.
        0x3c | 0x25c0 | 0x25c4 | 0x27f5 | 0x27f8 | 0x2b05 | 0xf0df | 0xf0e7 => Left,
        0x25b2 | 0x2b06 | 0xf0e1 | 0xf0e9 => Up,
        0x25bc | 0x2b07 | 0xf0e2 | 0xf0ea => Down,
        0x3e | 0x21fe | 0x25b6 | 0x25ba | 0x2794 | 0x2799 | 0x279b..=0x27af | 0x27b1..=0x27b3 => Right,
        0x27f6 | 0x27f9 | 0x27fc | 0x2b95 | 0xf0e0 | 0xf0e8 => Right,
        _ => return None,
    })
}

fn letter(code: u32) -> u8 {
    /// The letters from `À` to `ß`, and again from `à` to `ÿ`. The sign for "times" is among them.
    const LATIN: &[u8; 32] = b"aaaaaa~ceeeeiiii~nooooox~uuuuy~~";
    match code {
        0..=0x7f => (code as u8).to_ascii_lowercase(),
        0xc0..=0xff if code != 0xf7 => LATIN[code as usize % 32],
        0x128..=0x131 => b'i',
        0x2715 | 0x2716 => b'x',
        0x203c | 0x2049 | 0x2755 | 0x2757 | 0xfe57 => b'!',
        0x2047 | 0x2048 | 0x2753 | 0x2754 | 0xfe56 => b'?',
        _ => FOREIGN,
    }
}

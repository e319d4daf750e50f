//! Numbers as English text writes them.

use std::fmt::Display;

/// Writes a whole number with commas between the thousands: `14,772,512`.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Writes a number with its noun in the singular or the plural: `1 queen`, `2 queens`, `12 families`.
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    match noun.strip_suffix("ly") {
        _ if number == "1" => format!("1 {noun}"),
        Some(stem) => format!("{number} {stem}lies"),
        None => format!("{number} {noun}s"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_grouped_and_nouns_get_their_plural() {
        assert_eq!([grouped(999), grouped(1000), grouped(14_772_512)], ["999", "1,000", "14,772,512"]);
        assert_eq!([counted(1, "way"), counted(2, "way"), counted(12, "family")], ["1 way", "2 ways", "12 families"]);
    }
}

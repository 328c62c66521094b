//! The decimal digits of every script, such as Arabic-Indic `٣`, Devanagari `३` and full-width `３`.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// The ASCII digit with the value of `symbol`, if that is a decimal digit of any script.
pub fn to_ascii(symbol: char) -> Option<char> {
    // Unicode guarantees that digits come in unbroken runs from 0 to 9. One run may directly follow another.
    let is_digit = |symbol: &char| symbol.general_category() == GeneralCategory::DecimalNumber;
    let place_in_runs = ('\0'..=symbol).rev().take_while(is_digit).count().checked_sub(1)?;
    char::from_digit(place_in_runs as u32 % 10, 10)
}

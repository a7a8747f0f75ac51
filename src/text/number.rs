//! Parses and formats numbers in the forms that people type and read.

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use lifelens::internal::{is_digits, split_words};

/// Parses a whole number such as `1000000`, `1,000,000`, `1e6`, `2.5e6` or `2^30`.
pub fn parse(text: &str) -> Result<u128> {
    let lower = text.trim().to_ascii_lowercase();
    let Some((factor, base, exponent)) = as_power(&lower) else {
        bail!("{text:?} is not a whole number such as 1000, 1,000,000, 1e6 or 2^30");
    };
    let value = || {
        let power = base.parse::<u128>().ok()?.checked_pow(exponent)?;
        factor.parse::<u128>().ok()?.checked_mul(power)
    };
    value().with_context(|| format!("{text} is past the limit of 2^128 − 1"))
}

/// Parses a number as [`parse`] does, but refuses 0.
pub fn parse_positive(text: &str) -> Result<u128> {
    let number = parse(text)?;
    ensure!(number > 0, "it must be at least 1");
    Ok(number)
}

/// Parses the period of a pattern, in generations.
pub fn parse_period(text: &str) -> Result<u32> {
    parse_positive(text)?.try_into().ok().context("that period is far too long")
}

/// Parses a displacement such as `0,2` or `-1,1`.
pub fn parse_displacement(text: &str) -> Result<(i32, i32)> {
    let numbers = split_words(text).map(|word| word.parse().ok()).collect_tuple();
    numbers.and_then(|(dx, dy)| Option::zip(dx, dy)).context("give a move as DX,DY, such as 0,2")
}

/// Parses a size such as `512M`, `4G`, `1.5GiB` or `64mb`. Each unit is 1024 times the one before.
pub fn parse_bytes(text: &str) -> Result<u64> {
    const MIN_BYTES: u64 = 1 << 20;
    let upper = text.trim().to_ascii_uppercase();
    let number = upper.trim_end_matches(char::is_alphabetic);
    let unit = &upper[number.len()..];
    let unit = unit.strip_suffix("IB").or(unit.strip_suffix('B')).unwrap_or(unit);
    let power = ["", "K", "M", "G", "T"].into_iter().position(|known| known == unit);
    let Some((number, power)) = number.trim_end().parse::<f64>().ok().zip(power) else {
        bail!("{text:?} is not a size such as 512M or 4G");
    };
    let bytes = (number * 1024_f64.powi(power as i32)) as u64;
    ensure!(bytes >= MIN_BYTES, "it must be at least 1M; give a unit, as in 512M or 4G");
    Ok(bytes)
}

/// Rewrites any notation as factor × base^exponent. The factor and the base are returned as digits,
/// so that the caller can tell a number that is too large from one that is malformed.
fn as_power(text: &str) -> Option<(String, &str, u32)> {
    if let Some((base, exponent)) = text.split_once('^') {
        if !is_digits(base) {
            return None;
        }
        return Some(("1".into(), base, parse_exponent(exponent)?));
    }
    let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let in_thousands = whole.split([',', '_']).skip(1).all(|group| group.len() == 3);
    let digits = whole.replace([',', '_'], "") + fraction;
    if !in_thousands || !is_digits(&digits) {
        return None;
    }
    // Each digit after the point uses up one power of ten.
    let exponent = parse_exponent(exponent)?.checked_sub(fraction.len().try_into().ok()?)?;
    Some((digits, "10", exponent))
}

/// Parses the digits of an exponent. An exponent that is too large becomes `u32::MAX`.
fn parse_exponent(text: &str) -> Option<u32> {
    if is_digits(text) { Some(text.parse().unwrap_or(u32::MAX)) } else { None }
}

/// Formats a number exactly, with commas if it has five digits or more: `1103`, `262,909`.
pub fn grouped(number: u128) -> String {
    let digits = number.to_string();
    if digits.len() <= 4 {
        return digits;
    }
    digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
}

/// Formats a number with a noun in the singular or the plural: `1 cell`, `12,000 cells`.
pub fn counted(number: u128, thing: &str) -> String {
    format!("{} {thing}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// Says how far something moves, as in `2 left and 1 down`.
pub fn displacement(dx: i64, dy: i64) -> String {
    let along = |(cells, negative, positive): (i64, &str, &str)| {
        let direction = if cells < 0 { negative } else { positive };
        (cells != 0).then(|| format!("{} {direction}", cells.unsigned_abs()))
    };
    [(dx, "left", "right"), (dy, "up", "down")].into_iter().filter_map(along).join(" and ")
}

/// Formats a number in at most seven characters, rounded from a million up: `262,909`, `1.2e9`.
pub fn compact_grouped(number: u128) -> String {
    if number < 1_000_000 { grouped(number) } else { compact(number) }
}

/// Formats a number in at most six characters, rounded from a million up: `262909`, `1.2e9`.
pub fn compact(number: u128) -> String {
    if number < 1_000_000 { number.to_string() } else { format!("{:.1e}", number as f64) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_notation_gives_its_exact_value() {
        for text in ["1000000", "1,000,000", "1_000_000", "1e6", "1E6", "0.1e7", "10^6", " 1000e3 "]
        {
            assert_eq!(parse(text).unwrap(), 1_000_000, "{text}");
        }
        assert_eq!(parse("2^127").unwrap(), 1 << 127);
        assert_eq!(parse("1e38").unwrap(), 10_u128.pow(38));
        assert_eq!(parse(&u128::MAX.to_string()).unwrap(), u128::MAX);
    }

    #[test]
    fn a_malformed_or_huge_number_is_refused_with_its_cause() {
        for text in ["", "-1", "+1", "1.5", "1,5", "1.000", "1e", "e3", "2^-1", "ten"] {
            assert!(parse(text).unwrap_err().to_string().contains("whole number"), "{text}");
        }
        for text in ["2^128", "1e39", "1e99999999999", "340282366920938463463374607431768211456"] {
            assert!(parse(text).unwrap_err().to_string().contains("limit"), "{text}");
        }
    }

    #[test]
    fn sizes_have_binary_units() {
        for text in ["1536M", "1.5G", "1.5 GiB", "1536mb", "1572864k", "1610612736"] {
            assert_eq!(parse_bytes(text).unwrap(), 3 << 29, "{text}");
        }
        for text in ["", "G", "4X", "4GG", "lots", "512", "-4G", "0"] {
            assert!(parse_bytes(text).unwrap_err().to_string().contains("512M"), "{text}");
        }
    }

    #[test]
    fn numbers_are_shown_in_full_or_in_short() {
        assert_eq!(
            [1103, 10_000, 262_909, 1_234_567].map(grouped),
            ["1103", "10,000", "262,909", "1,234,567"]
        );
        assert_eq!([999_999, 1_234_567, u128::MAX].map(compact), ["999999", "1.2e6", "3.4e38"]);
    }
}

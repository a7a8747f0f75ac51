//! Parsers for `--edges`, `--from` and `--to`, whose values the help and a shell can list.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use lifelens::Format;
use lifelens::internal::Edges;

/// Parses the value of `--edges`.
pub fn edges() -> impl TypedValueParser<Value = Edges> {
    PossibleValuesParser::new(Edges::ALL.map(Edges::name)).try_map(|name| name.parse())
}

/// Parses the value of `--from`, which may be any format.
pub fn readable_format() -> impl TypedValueParser<Value = Format> {
    format_parser(|_| true)
}

/// Parses the value of `--to`, which must be a format that can be written.
pub fn writable_format() -> impl TypedValueParser<Value = Format> {
    format_parser(Format::is_writable)
}

/// Accepts the name or a file extension of each format that passes `is_allowed`.
fn format_parser(is_allowed: fn(Format) -> bool) -> impl TypedValueParser<Value = Format> {
    let allowed = Format::ALL.iter().filter(|&&format| is_allowed(format));
    let values =
        allowed.map(|format| PossibleValue::new(format.name()).aliases(format.extensions()));
    PossibleValuesParser::new(values).try_map(|name| name.parse())
}

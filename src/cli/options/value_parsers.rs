//! The values of `--edges`, `--from` and `--to`, in a form that the help and a shell can list.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use lifelens::Format;
use lifelens::internal::Edges;

pub fn edges() -> impl TypedValueParser<Value = Edges> {
    PossibleValuesParser::new(Edges::ALL.map(Edges::name)).try_map(|name| name.parse())
}

pub fn readable_format() -> impl TypedValueParser<Value = Format> {
    format_parser(|_| true)
}

pub fn writable_format() -> impl TypedValueParser<Value = Format> {
    format_parser(Format::is_writable)
}

fn format_parser(is_allowed: fn(Format) -> bool) -> impl TypedValueParser<Value = Format> {
    let allowed = Format::ALL.iter().filter(|&&format| is_allowed(format));
    let values =
        allowed.map(|format| PossibleValue::new(format.name()).aliases(format.extensions()));
    PossibleValuesParser::new(values).try_map(|name| name.parse())
}

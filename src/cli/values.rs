//! The values of `--edges`, `--from` and `--to`, in a form that the help and a shell can list.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use lifelens::Format;
use lifelens::internal::Edges;

pub fn edges() -> impl TypedValueParser<Value = Edges> {
    PossibleValuesParser::new(Edges::ALL.map(Edges::name)).try_map(|name| name.parse())
}

pub fn readable() -> impl TypedValueParser<Value = Format> {
    one_of(|_| true)
}

pub fn writable() -> impl TypedValueParser<Value = Format> {
    one_of(Format::is_writable)
}

fn one_of(is_allowed: fn(Format) -> bool) -> impl TypedValueParser<Value = Format> {
    let allowed = Format::ALL.iter().filter(|&&format| is_allowed(format));
    let values =
        allowed.map(|format| PossibleValue::new(format.name()).aliases(format.extensions()));
    PossibleValuesParser::new(values).try_map(|name| name.parse())
}

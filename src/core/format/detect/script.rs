//! Recognises the source code of a program. A script may mention a pattern, but only running the
//! script would show what it builds, and under which rule.

use crate::format::{line_kind, text};

/// Whether `section` is a program: it has two lines of code, and one of them is in `above_pattern`.
pub(super) fn is_script(section: &str, above_pattern: &str) -> bool {
    let code_lines = |part| text::lines(part).filter(|line| is_code(line));
    code_lines(above_pattern).next().is_some() && code_lines(section).nth(1).is_some()
}

/// Whether a trimmed line is a statement of a common programming language.
fn is_code(line: &str) -> bool {
    const DECLARATIONS: [&str; 6] = ["local ", "def ", "function ", "let ", "const ", "my $"];
    if line.starts_with(['#', '!']) {
        return line.starts_with("#include") || line.starts_with("#!/");
    }
    let has_operator = line.contains(['(', '=']);
    let is_declaration = DECLARATIONS.iter().any(|keyword| line.starts_with(keyword));
    let is_statement = line.ends_with([';', '{']) && line_kind::is_text(line);
    let is_import =
        line.starts_with("import ") || (line.starts_with("from ") && line.contains(" import "));
    is_import || has_call(line) || (has_operator && (is_declaration || is_statement))
}

/// Whether a line starts by calling a function, as `g.show("a")` and `cells = parse(text)` do.
fn has_call(line: &str) -> bool {
    let Some((before, _)) = line.split_once('(') else { return false };
    let is_name = |name: &str| {
        name.starts_with(|c: char| c.is_ascii_lowercase())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || "._:".contains(c))
    };
    match before.split_once('=') {
        Some((variable, function)) => {
            is_name(variable.trim_end()) && is_name(function.trim_start())
        }
        None => is_name(before) && line.ends_with([')', ';']),
    }
}

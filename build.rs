//! Turns the catalogs in `assets/languages` into methods of `Catalog`, one for each message.
//!
//! The compiler then notices a message that is missing, unused or given the wrong number of arguments, and this script
//! notices a language that differs from English in its messages or their arguments.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The arguments of each message, in alphabetical order so that rewording a message cannot swap two of them.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn main() {
    println!("cargo::rerun-if-changed=assets/languages");
    println!("cargo::rerun-if-changed=assets/command-line.ftl");
    if let Err(error) = generate() {
        println!("cargo::error={error}");
    }
}

fn generate() -> Result<()> {
    let folder = Path::new("assets/languages");
    let english = parse_messages(&folder.join("en.ftl"))?;
    for (key, arguments) in parse_messages(Path::new("assets/command-line.ftl"))? {
        if english.get(&key) != Some(&arguments) {
            return Err(format!("assets/command-line.ftl: {key} matches no message of the English catalogue").into());
        }
    }
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    paths.sort();

    let mut code = String::from("/// The tag and the catalog of each language.\n");
    code += "const CATALOGS: &[(&str, &str)] = &[\n";
    for path in paths {
        check_against_english(&parse_messages(&path)?, &english)
            .map_err(|flaw| format!("{}: {flaw}", path.display()))?;
        let tag = path.file_stem().unwrap_or_default();
        writeln!(code, "    ({tag:?}, include_str!({:?})),", std::path::absolute(&path)?)?;
    }
    code += "];\n\n#[cfg_attr(not(feature = \"gui\"), allow(dead_code))]\nimpl Catalog {\n";
    for (key, arguments) in &english {
        code += &generate_method(key, arguments);
    }
    code += "}\n";
    Ok(fs::write(Path::new(&std::env::var("OUT_DIR")?).join("messages.rs"), code)?)
}

fn generate_method(key: &str, arguments: &BTreeSet<String>) -> String {
    let name = key.replace('-', "_");
    let parameters: String = arguments.iter().map(|name| format!(", {name}: impl Argument")).collect();
    let values: String = arguments.iter().map(|name| format!("({name:?}, {name}.value()), ")).collect();
    format!("    pub fn {name}(&self{parameters}) -> String {{ self.message({key:?}, vec![{values}]) }}\n")
}

fn check_against_english(messages: &Messages, english: &Messages) -> std::result::Result<(), String> {
    for key in english.keys().chain(messages.keys()) {
        match (messages.get(key), english.get(key)) {
            (None, _) => return Err(format!("{key} is missing")),
            (_, None) => return Err(format!("{key} is not in the English catalogue")),
            (Some(own), Some(expected)) if own != expected => {
                return Err(format!("{key} has the arguments {own:?}, not {expected:?}"));
            }
            _ => {}
        }
    }
    Ok(())
}

fn parse_messages(path: &Path) -> Result<Messages> {
    let source = fs::read_to_string(path)?;
    let resource = fluent_syntax::parser::parse(source.as_str()).map_err(|(_, errors)| {
        let line = source[..errors[0].pos.start].lines().count();
        format!("{}, near line {line}: {}", path.display(), errors[0])
    })?;
    let mut messages = Messages::new();
    for entry in &resource.body {
        if let Entry::Message(message) = entry
            && let Some(pattern) = &message.value
        {
            let mut arguments = BTreeSet::new();
            collect_arguments(pattern, &mut arguments);
            if messages.insert(message.id.name.to_owned(), arguments).is_some() {
                return Err(format!("{}: {} stands twice", path.display(), message.id.name).into());
            }
        }
    }
    Ok(messages)
}

fn collect_arguments(pattern: &Pattern<&str>, arguments: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            arguments.insert(id.name.to_owned());
        }
        if let Expression::Select { variants, .. } = expression {
            for variant in variants {
                collect_arguments(&variant.value, arguments);
            }
        }
    }
}

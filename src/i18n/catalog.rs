//! The messages of one language. `build.rs` gives [`Catalog`] a method for each message in `assets/languages/en.ftl`,
//! with the arguments in alphabetical order.

use std::path::PathBuf;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};
use nqueens::Size;
use nqueens::numerals::grouped;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// A language that has a catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// As in BCP 47: `zh-Hans`.
    pub tag: &'static str,
    pub catalogue: &'static str,
}

/// What the command line speaks: English, with its own wording of a few messages.
pub static ENGLISH: LazyLock<Catalog> = LazyLock::new(|| {
    let mut words = Catalog::new(Language::english());
    let own = FluentResource::try_new(include_str!("../../assets/command-line.ftl").to_owned());
    words.bundle.add_resource_overriding(own.expect("the build has parsed it"));
    words
});

/// Each language with its name for itself.
pub static LANGUAGE_NAMES: LazyLock<Vec<(Language, String)>> =
    LazyLock::new(|| Language::all().map(|language| (language, Catalog::new(language).language_name())).collect());

impl Language {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        CATALOGS.iter().map(|&(tag, catalogue)| Self { tag, catalogue })
    }

    pub fn named(tag: &str) -> Option<Self> {
        Self::all().find(|language| language.tag == tag)
    }

    pub fn english() -> Self {
        Self::named("en").expect("the build needs the English catalogue")
    }

    #[cfg(feature = "gui")]
    pub fn of_system() -> Self {
        if cfg!(any(windows, target_os = "macos")) {
            Self::nearest(&sys_locale::get_locales().collect::<Vec<_>>())
        } else {
            Self::of_variables(|name| std::env::var(name).ok())
        }
    }

    /// As gettext does it: the list in `LANGUAGE`, and then the one locale that is in force.
    pub fn of_variables(variable: impl Fn(&str) -> Option<String>) -> Self {
        let variable = |name| variable(name).filter(|value| !value.is_empty());
        let list = variable("LANGUAGE").unwrap_or_default();
        let in_force = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable).unwrap_or_default();
        Self::nearest(&list.split(':').chain([in_force.as_str()]).collect::<Vec<_>>())
    }

    /// The first of `locales` that there is a catalogue for. One in another script comes last, and then English.
    pub fn nearest(locales: &[impl AsRef<str>]) -> Self {
        let of_locale = |locale: &str| {
            let mut parts = locale.split(['-', '_', '.', '@']);
            let language = match parts.next()? {
                // These ask for no translation.
                "C" | "POSIX" => Self::english(),
                base => Self::all().find(|language| language.tag.split('-').next() == Some(base))?,
            };
            let is_traditional = matches!(parts.next(), Some("Hant" | "TW" | "HK" | "MO"));
            Some((language, is_traditional && language.tag == "zh-Hans"))
        };
        let known = locales.iter().filter_map(|locale| of_locale(locale.as_ref()));
        known.min_by_key(|&(_, is_in_other_script)| is_in_other_script).map_or_else(Self::english, |known| known.0)
    }

    /// The language that the user has chosen, if there is one of that tag, or else this one.
    pub fn unless_chosen(self, chosen: Option<&str>) -> Self {
        chosen.and_then(Self::named).unwrap_or(self)
    }
}

pub struct Catalog {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Catalog {
    pub fn new(language: Language) -> Self {
        let resource = FluentResource::try_new(language.catalogue.to_owned()).expect("the build has parsed it");
        let mut bundle = FluentBundle::new_concurrent(language.tag.parse().into_iter().collect());
        bundle.add_resource_overriding(resource);
        // No language here runs from right to left, and the fonts lack the marks that would fence arguments in.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(grouped(number.value)),
            _ => None,
        }));
        Self { language, bundle }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    fn message(&self, key: &str, arguments: Vec<(&'static str, FluentValue<'static>)>) -> String {
        let pattern = self.bundle.get_message(key).and_then(|message| message.value());
        let pattern = pattern.expect("the build has checked that every language has every message");
        let mut errors = Vec::new();
        let text =
            self.bundle.format_pattern(pattern, Some(&arguments.into_iter().collect()), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        text
    }
}

/// What can fill a gap in a message. A number also picks the plural form.
pub trait Argument {
    fn value(self) -> FluentValue<'static>;
}

impl Argument for String {
    fn value(self) -> FluentValue<'static> {
        self.into()
    }
}

impl Argument for &str {
    fn value(self) -> FluentValue<'static> {
        self.to_owned().into()
    }
}

impl Argument for &PathBuf {
    fn value(self) -> FluentValue<'static> {
        self.display().to_string().into()
    }
}

impl Argument for u128 {
    fn value(self) -> FluentValue<'static> {
        // Fluent's numbers are floats. A count that they would round goes in as text, which takes the default form.
        if self >> f64::MANTISSA_DIGITS == 0 { (self as f64).into() } else { grouped(self).into() }
    }
}

impl Argument for u64 {
    fn value(self) -> FluentValue<'static> {
        u128::from(self).value()
    }
}

impl Argument for u32 {
    fn value(self) -> FluentValue<'static> {
        u128::from(self).value()
    }
}

impl Argument for usize {
    fn value(self) -> FluentValue<'static> {
        (self as u128).value()
    }
}

impl Argument for Size {
    fn value(self) -> FluentValue<'static> {
        self.get().value()
    }
}

//! The messages of one language. `build.rs` gives [`Catalog`] a method for each message in `assets/languages/en.ftl`,
//! with the arguments in alphabetical order.

use std::path::PathBuf;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};
use nqueens::Size;
use nqueens::numerals::grouped;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// A language that has a catalog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// The BCP 47 tag, such as `zh-Hans`.
    pub tag: &'static str,
    /// The text of the language's `.ftl` file.
    pub source: &'static str,
}

/// The catalog of the command line: English, with a few messages replaced from `assets/command-line.ftl`.
pub static ENGLISH: LazyLock<Catalog> = LazyLock::new(|| {
    let mut catalog = Catalog::new(Language::english());
    let overrides = FluentResource::try_new(include_str!("../../assets/command-line.ftl").to_owned());
    catalog.bundle.add_resource_overriding(overrides.expect("the build has parsed it"));
    catalog
});

/// Each language with its name for itself.
pub static LANGUAGE_NAMES: LazyLock<Vec<(Language, String)>> =
    LazyLock::new(|| Language::all().map(|language| (language, Catalog::new(language).language_name())).collect());

impl Language {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        CATALOGS.iter().map(|&(tag, source)| Self { tag, source })
    }

    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::all().find(|language| language.tag == tag)
    }

    pub fn english() -> Self {
        Self::from_tag("en").expect("the build needs the English catalog")
    }

    #[cfg(feature = "gui")]
    pub fn from_system() -> Self {
        if cfg!(any(windows, target_os = "macos")) {
            Self::from_locales(&sys_locale::get_locales().collect::<Vec<_>>())
        } else {
            Self::from_env(|name| std::env::var(name).ok())
        }
    }

    /// Chooses as gettext does: from the list in `LANGUAGE`, and then the one locale that is in force. The C
    /// locale switches translation off, whatever the list says. `variable` looks up an environment variable.
    pub fn from_env(variable: impl Fn(&str) -> Option<String>) -> Self {
        let variable = |name| variable(name).filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable).unwrap_or_default();
        if matches!(locale.as_str(), "" | "C" | "POSIX") {
            return Self::english();
        }
        let list = variable("LANGUAGE").unwrap_or_default();
        Self::from_locales(&list.split(':').chain([locale.as_str()]).collect::<Vec<_>>())
    }

    /// The first of `locales` that has a catalog. A catalog in another script than the locale's is used only if no
    /// other matches, and English if none does.
    pub fn from_locales(locales: &[impl AsRef<str>]) -> Self {
        let match_locale = |locale: &str| {
            let mut parts = locale.split(['-', '_', '.', '@']);
            let language = match parts.next()? {
                // These locales ask for no translation.
                "C" | "POSIX" => Self::english(),
                base => Self::all().find(|language| language.tag.split('-').next() == Some(base))?,
            };
            let is_traditional = matches!(parts.next(), Some("Hant" | "TW" | "HK" | "MO"));
            Some((language, is_traditional && language.tag == "zh-Hans"))
        };
        let known = locales.iter().filter_map(|locale| match_locale(locale.as_ref()));
        known.min_by_key(|&(_, is_in_other_script)| is_in_other_script).map_or_else(Self::english, |known| known.0)
    }

    /// The language with the tag that the user has `chosen`, if there is one, or else `self`.
    pub fn overridden_by(self, chosen: Option<&str>) -> Self {
        chosen.and_then(Self::from_tag).unwrap_or(self)
    }
}

/// The messages of one language, each a method that returns the formatted text.
pub struct Catalog {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Catalog {
    pub fn new(language: Language) -> Self {
        let resource = FluentResource::try_new(language.source.to_owned()).expect("the build has parsed it");
        let mut bundle = FluentBundle::new_concurrent(language.tag.parse().into_iter().collect());
        bundle.add_resource_overriding(resource);
        // No language here runs from right to left, and the fonts lack the marks that isolate arguments.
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

/// A value that a message can take as an argument. A number also picks the plural form.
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

macro_rules! impl_argument_as_u128 {
    ($($integer:ty),*) => {$(
        impl Argument for $integer {
            fn value(self) -> FluentValue<'static> {
                (self as u128).value()
            }
        }
    )*};
}
impl_argument_as_u128!(u32, u64, usize);

impl Argument for Size {
    fn value(self) -> FluentValue<'static> {
        self.get().value()
    }
}

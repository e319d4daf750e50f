//! Tests of the window as a whole: accessibility, languages and settings.

mod access;
mod languages;
mod settings;

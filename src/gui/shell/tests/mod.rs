//! Tests of `shell`.

mod access;
mod languages;
mod settings;

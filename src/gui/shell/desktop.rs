//! Access to the real desktop: its file dialog, clipboard, date, notifications and light or dark theme.

use std::time::{Duration, Instant};

use chrono::{Local, NaiveDate};
use eframe::CreationContext;
#[cfg(target_os = "linux")]
use eframe::egui::Context;
use rfd::FileDialog;

use super::clipboard::SystemClipboard;
use crate::gui::files::{ClipboardError, Desktop, FileChoice, FileRequest, Input};
use crate::i18n::Catalog;
use crate::picture::Bitmap;

/// A system without a file dialog answers as if the user had canceled, but sooner than any person could.
const MIN_CANCEL_TIME: Duration = Duration::from_millis(600);

pub struct SystemDesktop {
    /// A template with the window as its parent, so that the desktop keeps dialogs above the window.
    dialog: FileDialog,
    clipboard: SystemClipboard,
}

impl SystemDesktop {
    pub fn new(context: &CreationContext) -> Self {
        let is_wayland = ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set);
        Self {
            dialog: FileDialog::new().set_parent(context),
            clipboard: SystemClipboard::new(is_wayland.then(|| context.egui_ctx.clone())),
        }
    }
}

/// Whether the environment has a value for `name`.
pub fn is_set(name: &str) -> bool {
    std::env::var_os(name).is_some_and(|value| !value.is_empty())
}

impl Desktop for SystemDesktop {
    fn today(&self) -> NaiveDate {
        Local::now().date_naive()
    }

    fn random_seed(&self) -> u64 {
        nqueens::solver::fresh_seed()
    }

    fn choose_file(&self, request: &FileRequest, catalog: &Catalog) -> FileChoice {
        let dialog = self.dialog.clone().set_title(catalog.file_title(request));
        let opened = Instant::now();
        let choice = match request {
            FileRequest::Open => dialog.pick_files().filter(|paths| !paths.is_empty()).map(FileChoice::Paths),
            FileRequest::OpenFolder => dialog.pick_folder().map(FileChoice::Path),
            FileRequest::Save(_) => {
                dialog.set_file_name(catalog.suggested_name(request)).save_file().map(FileChoice::Path)
            }
        };
        match choice {
            Some(choice) => choice,
            None if opened.elapsed() < MIN_CANCEL_TIME => FileChoice::NoDialog,
            None => FileChoice::Nothing,
        }
    }

    fn copy_text(&self, text: String) -> Result<(), ClipboardError> {
        self.clipboard.copy_text(text)
    }

    fn copy_picture(&self, picture: Bitmap) -> Result<(), ClipboardError> {
        self.clipboard.copy_picture(picture)
    }

    fn paste(&self) -> Option<Input> {
        self.clipboard.paste()
    }
}

/// Follows the desktop's light or dark setting on Linux, where the windowing library does not report it. Listens on a
/// thread of its own. Without a desktop portal, nothing happens.
#[cfg(target_os = "linux")]
pub fn follow_system_theme(ctx: Context) {
    std::thread::spawn(move || listen_for_theme_changes(&ctx));
}

#[cfg(target_os = "linux")]
fn listen_for_theme_changes(ctx: &Context) -> zbus::Result<()> {
    use eframe::egui::Theme;
    use zbus::blocking::{Connection, Proxy};
    use zbus::zvariant::OwnedValue;

    const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
    const PREFERS_DARK: u32 = 1;
    let apply_theme = |value: OwnedValue| {
        let theme = if value.downcast_ref::<u32>() == Ok(PREFERS_DARK) { Theme::Dark } else { Theme::Light };
        ctx.options_mut(|options| options.fallback_theme = theme);
        ctx.request_repaint();
    };
    let (service, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
    let portal = Proxy::new(&Connection::session()?, service, path, "org.freedesktop.portal.Settings")?;
    let changes = portal.receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)])?;
    apply_theme(portal.call("Read", &SETTING)?);
    for change in changes {
        let (_, _, value): (String, String, OwnedValue) = change.body().deserialize()?;
        apply_theme(value);
    }
    Ok(())
}

/// Shows a desktop notification that stays until it is dismissed.
#[cfg(target_os = "linux")]
pub fn notify(title: &str, text: &str) -> zbus::Result<()> {
    const SERVICE: &str = "org.freedesktop.Notifications";
    let hints = std::collections::HashMap::<&str, zbus::zvariant::Value>::new();
    let notification = ("nqueens", 0_u32, "nqueens", title, text, Vec::<&str>::new(), hints, 0_i32);
    let connection = zbus::blocking::Connection::session()?;
    connection.call_method(Some(SERVICE), "/org/freedesktop/Notifications", Some(SERVICE), "Notify", &notification)?;
    Ok(())
}

//! Access to the real desktop: its file dialog, clipboard, date and light or dark theme.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;
use arboard::{Clipboard, ImageData};
use chrono::{Local, NaiveDate};
use eframe::CreationContext;
use eframe::egui::Context;
use rfd::FileDialog;

use crate::gui::files::{ClipboardError, Desktop, FileChoice, FileRequest};
use crate::i18n::Catalog;
use crate::picture::Bitmap;

/// A system without a file dialog answers as if the user had canceled, but sooner than any person could.
const MIN_CANCEL_TIME: Duration = Duration::from_millis(600);

pub struct SystemDesktop {
    /// A template with the window as its parent, so that the desktop keeps dialogs above the window.
    dialog: FileDialog,
    /// Kept open because on X11 copied data lasts only as long as the `Clipboard` does.
    clipboard: Mutex<Option<Clipboard>>,
    /// Set on Wayland, where only the window itself can copy text. That never fails while the window has the focus.
    wayland_context: Option<Context>,
}

impl SystemDesktop {
    pub fn new(context: &CreationContext) -> Self {
        let is_wayland = ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set);
        Self {
            dialog: FileDialog::new().set_parent(context),
            clipboard: Mutex::new(None),
            wayland_context: is_wayland.then(|| context.egui_ctx.clone()),
        }
    }

    fn copy(&self, write: impl FnOnce(&mut Clipboard) -> Result<(), arboard::Error>) -> Result<(), ClipboardError> {
        let mut clipboard = self.clipboard.lock().unwrap_or_else(PoisonError::into_inner);
        if clipboard.is_none() {
            *clipboard = Clipboard::new().ok();
        }
        write(clipboard.as_mut().ok_or(ClipboardError)?).map_err(|_| ClipboardError)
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
        let Some(ctx) = &self.wayland_context else { return self.copy(|clipboard| clipboard.set_text(text)) };
        ctx.copy_text(text);
        Ok(())
    }

    fn copy_picture(&self, picture: Bitmap) -> Result<(), ClipboardError> {
        let [width, height] = picture.size();
        self.copy(|clipboard| clipboard.set_image(ImageData { width, height, bytes: picture.into_rgba().into() }))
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

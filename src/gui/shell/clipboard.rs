//! The system's clipboard. Using it can block, so only workers do.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use arboard::{Clipboard, ImageData};
use eframe::egui::{Context, ViewportCommand};
use image::RgbaImage;

use crate::gui::files::{ClipboardError, Input};
use crate::picture::Bitmap;

/// How long the window has to paste text by itself on Wayland, before the clipboard is taken to hold none.
const WAYLAND_PASTE_TIME: Duration = Duration::from_millis(300);

pub struct SystemClipboard {
    /// Kept open because on X11 copied data lasts only as long as the `Clipboard` does.
    clipboard: Mutex<Option<Clipboard>>,
    /// Set on Wayland, where only the window itself can copy and paste text.
    wayland_context: Option<Context>,
}

impl SystemClipboard {
    pub fn new(wayland_context: Option<Context>) -> Self {
        Self { clipboard: Mutex::new(None), wayland_context }
    }

    fn access<T>(&self, action: impl FnOnce(&mut Clipboard) -> Result<T, arboard::Error>) -> Result<T, ClipboardError> {
        let mut clipboard = self.clipboard.lock().unwrap_or_else(PoisonError::into_inner);
        if clipboard.is_none() {
            *clipboard = Clipboard::new().ok();
        }
        action(clipboard.as_mut().ok_or(ClipboardError)?).map_err(|_| ClipboardError)
    }

    pub fn copy_text(&self, text: String) -> Result<(), ClipboardError> {
        let Some(ctx) = &self.wayland_context else { return self.access(|clipboard| clipboard.set_text(text)) };
        ctx.copy_text(text);
        Ok(())
    }

    pub fn copy_picture(&self, picture: Bitmap) -> Result<(), ClipboardError> {
        let [width, height] = picture.size();
        self.access(|clipboard| clipboard.set_image(ImageData { width, height, bytes: picture.into_rgba().into() }))
    }

    /// Files come first, because a file manager also offers their names as text.
    pub fn paste(&self) -> Option<Input> {
        self.files().or_else(|| self.text()).or_else(|| self.pixels()).or_else(|| picture_file().map(Input::Picture))
    }

    fn files(&self) -> Option<Input> {
        let paths = self.access(|clipboard| clipboard.get().file_list()).ok()?;
        (!paths.is_empty()).then(|| Input::from_paths(paths))
    }

    fn text(&self) -> Option<Input> {
        if let Some(ctx) = &self.wayland_context {
            // Any text arrives as an event, whose reading replaces this one.
            ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
            std::thread::sleep(WAYLAND_PASTE_TIME);
            return None;
        }
        self.access(Clipboard::get_text).ok().filter(|text| !text.is_empty()).map(Input::Pasted)
    }

    fn pixels(&self) -> Option<Input> {
        let ImageData { width, height, bytes } = self.access(Clipboard::get_image).ok()?;
        Some(Input::Pixels(Arc::new(RgbaImage::from_raw(width as u32, height as u32, bytes.into_owned())?)))
    }
}

/// The bytes of a picture in a format that arboard does not ask for.
#[cfg(target_os = "linux")]
fn picture_file() -> Option<Vec<u8>> {
    const TIMEOUT: Duration = Duration::from_secs(2);
    let clipboard = x11_clipboard::Clipboard::new().ok()?;
    let atoms = &clipboard.getter.atoms;
    ["image/jpeg", "image/webp", "image/bmp"].into_iter().find_map(|kind| {
        let bytes = clipboard.load(atoms.clipboard, clipboard.getter.get_atom(kind).ok()?, atoms.property, TIMEOUT);
        bytes.ok().filter(|bytes| !bytes.is_empty())
    })
}

/// The clipboard's bitmap, which Windows converts to a plain BMP file.
#[cfg(windows)]
fn picture_file() -> Option<Vec<u8>> {
    clipboard_win::get_clipboard(clipboard_win::formats::Bitmap).ok()
}

#[cfg(not(any(target_os = "linux", windows)))]
fn picture_file() -> Option<Vec<u8>> {
    None
}

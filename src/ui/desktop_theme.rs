//! Follows the desktop's light or dark setting on Linux, where the windowing library does not report it.

use eframe::egui::{Context, Theme};
use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::OwnedValue;

const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
const PREFERS_DARK: u32 = 1;

/// Listens on a thread of its own. Without a desktop portal, nothing happens.
pub fn follow(ctx: Context) {
    std::thread::spawn(move || listen(&ctx));
}

fn listen(ctx: &Context) -> zbus::Result<()> {
    let adopt = |value: OwnedValue| {
        let theme = if value.downcast_ref::<u32>() == Ok(PREFERS_DARK) { Theme::Dark } else { Theme::Light };
        ctx.options_mut(|options| options.fallback_theme = theme);
        ctx.request_repaint();
    };
    let (service, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
    let portal = Proxy::new(&Connection::session()?, service, path, "org.freedesktop.portal.Settings")?;
    let changes = portal.receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)])?;
    adopt(portal.call("Read", &SETTING)?);
    for change in changes {
        let (_, _, value): (String, String, OwnedValue) = change.body().deserialize()?;
        adopt(value);
    }
    Ok(())
}

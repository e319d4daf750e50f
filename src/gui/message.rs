//! Text for the user, with a tone that says how it is shown.

/// The kind of a message. Each tone has an icon of its own, so that nothing depends on color alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Hint,
}

/// A few sentences for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub tone: Tone,
    pub text: String,
}

impl Message {
    pub fn plain(text: String) -> Self {
        Self { tone: Tone::Plain, text }
    }

    pub fn good(text: String) -> Self {
        Self { tone: Tone::Good, text }
    }

    pub fn bad(text: String) -> Self {
        Self { tone: Tone::Bad, text }
    }

    pub fn hint(text: String) -> Self {
        Self { tone: Tone::Hint, text }
    }
}

/// What a panel says first: a headline, and one or two short sentences under it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatusText {
    pub tone: Tone,
    pub headline: String,
    pub detail: String,
    /// What a screen reader says: the headline and the detail as they were given to `new`.
    pub announcement: String,
}

impl StatusText {
    /// A headline over `message`, in the message's tone.
    pub fn titled(headline: String, message: Message) -> Self {
        Self::new(message.tone, headline, message.text)
    }

    pub fn new(tone: Tone, headline: String, detail: String) -> Self {
        Self { tone, announcement: format!("{headline}\n{detail}"), headline, detail }
    }
}

//! What fills a hex, and what that does to sight and cover.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HexKind {
    Open,
    Jungle,
    Track,
    River,
    Bridge,
    Hut,
    /// Open ground with a flag on it.
    Objective,
}

impl HexKind {
    /// In the order of the editor's brushes.
    pub const ALL: [Self; 7] = [
        Self::Open,
        Self::Jungle,
        Self::Track,
        Self::River,
        Self::Bridge,
        Self::Hut,
        Self::Objective,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Open => "Open",
            Self::Jungle => "Jungle",
            Self::Track => "Track",
            Self::River => "River",
            Self::Bridge => "Bridge",
            Self::Hut => "Hut",
            Self::Objective => "Objective",
        }
    }

    /// Sight also reaches into such a hex, but not through it.
    pub fn gives_cover(self) -> bool {
        matches!(self, Self::Jungle | Self::Hut)
    }

    /// What it does, in a sentence or two for the player.
    pub fn effects(self) -> &'static str {
        match self {
            Self::Jungle | Self::Hut => "Gives cover. Sight reaches into it, but not through.",
            Self::River => "No cover, and slow to wade.",
            Self::Objective => "What the attacker must take. It gives no cover.",
            Self::Open | Self::Track | Self::Bridge => "No cover, no delay.",
        }
    }

    pub(super) fn letter(self) -> char {
        match self {
            Self::Open => '.',
            Self::Jungle => 'j',
            Self::Track => 't',
            Self::River => 'r',
            Self::Bridge => 'b',
            Self::Hut => 'h',
            Self::Objective => 'o',
        }
    }
}

/// One of a fixed set of choices, such as a stance or a damage type.
pub trait Named: Copy + PartialEq + 'static {
    /// Every choice, in the order that the game lists them.
    const ALL: &'static [Self];

    /// The lower-case id that links use. It never changes.
    fn id(self) -> &'static str;

    /// What players call it.
    fn name(self) -> &'static str;

    /// The choice with this id.
    fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.id() == id)
    }
}

/// Declares an enum of `Variant = "id", "Name";` rows that implements [`Named`]. The first row is the default.
macro_rules! named {
    ($(#[$meta:meta])* pub enum $type:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $id:literal, $name:literal;)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $type {
            $(#[doc = concat!($name, ".")] $(#[$variant_meta])* $variant,)+
        }

        impl $crate::Named for $type {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn id(self) -> &'static str {
                match self { $(Self::$variant => $id),+ }
            }

            fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }
        }

        impl Default for $type {
            fn default() -> Self {
                <Self as $crate::Named>::ALL[0]
            }
        }
    };
}

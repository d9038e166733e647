use crate::NotFound;

/// One of a fixed set of choices, such as a stance or a damage type.
///
/// Every choice in this crate prints its name, parses from its id or its name, and goes through serde as its id.
///
/// ```
/// use endroll_formulas::gemstone::Stance;
///
/// assert_eq!("guarded".parse(), Ok(Stance::Guarded));
/// assert_eq!(Stance::Guarded.to_string(), "Guarded");
/// assert!("gaurded".parse::<Stance>().is_err());
/// ```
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

/// The choice with this id or, failing that, with this name in any case. `kind` names the type in the error.
pub(crate) fn parse<T: Named>(kind: &'static str, text: &str) -> Result<T, NotFound> {
    let choices = || T::ALL.iter().copied();
    T::from_id(text)
        .or_else(|| choices().find(|choice| choice.name().eq_ignore_ascii_case(text)))
        .ok_or_else(|| NotFound::among(kind, text, choices().map(Named::id)))
}

/// Gives a [`Named`] type `Display`, `FromStr` and serde.
macro_rules! named_as_text {
    ($type:ident) => {
        impl ::std::fmt::Display for $type {
            fn fmt(&self, formatter: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                formatter.pad($crate::Named::name(*self))
            }
        }

        impl ::std::str::FromStr for $type {
            type Err = $crate::NotFound;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::named::parse(stringify!($type), text)
            }
        }

        #[cfg(feature = "serde")]
        impl ::serde::Serialize for $type {
            fn serialize<S: ::serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str($crate::Named::id(*self))
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> ::serde::Deserialize<'de> for $type {
            fn deserialize<D: ::serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <String as ::serde::Deserialize>::deserialize(deserializer)?.parse().map_err(::serde::de::Error::custom)
            }
        }
    };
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

        named_as_text!($type);
    };
}

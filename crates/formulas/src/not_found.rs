use std::fmt;

/// A look-up failed: that id or name fits nothing of this kind, or several.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NotFound {
    /// What was sought, such as "Stance" or "monster".
    pub kind: &'static str,
    /// The id or name that was asked for.
    pub asked: String,
    /// The ids that exist. It is empty for a table too long to list.
    pub known: Vec<&'static str>,
    /// The ids of everything that has the name, where the look-up failed because several do.
    pub namesakes: Vec<u32>,
}

impl NotFound {
    /// Nothing in a long table, such as the monsters, goes by `asked`.
    pub(crate) fn new(kind: &'static str, asked: impl ToString) -> Self {
        Self { kind, asked: asked.to_string(), known: Vec::new(), namesakes: Vec::new() }
    }

    /// Several things go by `asked`.
    pub(crate) fn ambiguous(kind: &'static str, asked: &str, ids: impl Iterator<Item = u32>) -> Self {
        Self { namesakes: ids.collect(), ..Self::new(kind, asked) }
    }

    /// `asked` is none of the few ids in `known`.
    pub(crate) fn among(kind: &'static str, asked: &str, known: impl IntoIterator<Item = &'static str>) -> Self {
        Self { known: known.into_iter().collect(), ..Self::new(kind, asked) }
    }
}

impl fmt::Display for NotFound {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.namesakes.is_empty() {
            return write!(
                formatter,
                "more than one {} is called {:?}: ask for one of {:?}",
                self.kind, self.asked, self.namesakes
            );
        }
        write!(formatter, "unknown {} {:?}", self.kind, self.asked)?;
        if !self.known.is_empty() {
            write!(formatter, ", expected one of: {}", self.known.join(", "))?;
        }
        Ok(())
    }
}

impl std::error::Error for NotFound {}

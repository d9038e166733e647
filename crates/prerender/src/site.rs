//! What every page shares with `index.html`, and where the site is published.

use maud::{Markup, html};

pub(crate) struct Site {
    /// It ends in a slash. `None` if the builder gave none.
    address: Option<String>,
    pub(crate) security_policy: String,
    pub(crate) style_sheets: Vec<String>,
}

impl Site {
    /// `index` is the `index.html` that trunk wrote.
    pub(crate) fn new(index: &str, address: Option<&str>) -> Result<Self, String> {
        let address =
            address.map(|address| format!("{}/", address.trim().trim_end_matches("index.html").trim_end_matches('/')));
        let is_a_folder =
            |it: &str| (it.starts_with("https://") || it.starts_with("http://")) && !it.contains(['?', '#', ' ']);
        if let Some(address) = address.as_deref().filter(|address| !is_a_folder(address)) {
            return Err(format!(
                "ENDROLL_URL must be a folder's whole address, such as https://example.org/endroll/, not {address}"
            ));
        }
        let policy = quoted_after(index, "content=\"").find(|content| content.starts_with("default-src"));
        Ok(Self {
            address,
            security_policy: policy.ok_or("index.html has no Content-Security-Policy")?.to_owned(),
            style_sheets: quoted_after(index, "rel=\"stylesheet\" href=\"").map(str::to_owned).collect(),
        })
    }

    /// Absolute if it can be, since most chat apps show a preview only then.
    pub(crate) fn address_of(&self, file: &str) -> String {
        format!("{}{file}", self.address.as_deref().unwrap_or_default())
    }

    /// The tags that give a page its one address. The home page's `file` is empty.
    pub(crate) fn canonical(&self, file: &str) -> Markup {
        html! {
            @if self.address.is_some() {
                link rel="canonical" href=(self.address_of(file));
                meta property="og:url" content=(self.address_of(file));
            }
        }
    }

    /// The home page and these files. A sitemap allows only absolute addresses.
    pub(crate) fn sitemap<'a>(&self, files: impl Iterator<Item = &'a str>) -> Option<String> {
        self.address.as_ref()?;
        let urls = html! {
            urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" {
                @for file in [""].into_iter().chain(files) { url { loc { (self.address_of(file)) } } }
            }
        };
        Some(format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}\n", urls.into_string()))
    }
}

/// What stands between each `start` and the next quote.
fn quoted_after<'a>(text: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).filter_map(|rest| rest.split('"').next())
}

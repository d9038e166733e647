//! What `index.html` gains: each game's program, the catalogue, and links to the plain pages.

use endroll_tools::catalogue::Catalogue;
use maud::{PreEscaped, html};

use crate::plain::PlainPage;
use crate::site::Site;

pub(crate) struct Program {
    game: String,
    /// What its files' names start with: the game's id and a hash.
    stem: String,
}

impl Program {
    /// From the name that trunk gives a wasm file.
    pub(crate) fn of_wasm(file: &str) -> Option<Self> {
        let stem = file.strip_suffix("_bg.wasm")?;
        Some(Self { game: stem.rsplit_once('-')?.0.to_owned(), stem: stem.to_owned() })
    }
}

pub(crate) fn finished(
    index: &str,
    site: &Site,
    programs: &[Program],
    catalogue: &Catalogue,
    pages: &[PlainPage],
) -> Result<String, String> {
    let head = html! {
        (site.canonical(""))
        @for Program { game, stem } in programs {
            meta name="program" data-game=(game) data-glue={ (stem) ".js" } data-wasm={ (stem) "_bg.wasm" };
        }
        script #catalogue type="application/json" { (PreEscaped(catalogue.to_json())) }
    };
    let picture = html! { meta property="og:image" content=(site.address_of("preview.png")); };
    let footer = html! { footer { @for page in pages { a href=(page.file) { (page.heading) } " " } } };

    let index = with_tag_replaced(index, "<meta name=\"program\"", &head.0)?;
    let index = with_tag_replaced(&index, "<meta property=\"og:image\"", &picture.0)?;
    with_tag_replaced(&index, "</main", &format!("</main>{}", footer.0))
}

fn with_tag_replaced(page: &str, start: &str, replacement: &str) -> Result<String, String> {
    let around = page.split_once(start).and_then(|(before, rest)| Some((before, rest.split_once('>')?.1)));
    around.map(|(before, after)| [before, replacement, after].concat()).ok_or(format!("index.html has no {start}>"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn built(address: Option<&str>) -> Result<(Site, String), String> {
        let index = include_str!("../../../index.html").replace("</head>", "<meta name=\"program\"></head>");
        let site = Site::new(&index, address)?;
        let programs = Vec::from_iter(Program::of_wasm("maple-12ab_bg.wasm"));
        let index = finished(&index, &site, &programs, &Catalogue::default(), &[])?;
        Ok((site, index))
    }

    #[test]
    fn the_sites_address_reaches_the_preview_the_canonical_link_and_the_sitemap() {
        for address in ["https://example.org/a&b", "https://example.org/a&b/", "https://example.org/a&b/index.html"] {
            let (site, index) = built(Some(address)).unwrap();
            assert!(index.contains(r#"og:image" content="https://example.org/a&amp;b/preview.png""#));
            assert!(index.contains(r#"rel="canonical" href="https://example.org/a&amp;b/""#));
            let sitemap = site.sitemap(["maple.html"].into_iter()).unwrap();
            assert!(sitemap.contains("<loc>https://example.org/a&amp;b/</loc>"));
            assert!(sitemap.contains("<loc>https://example.org/a&amp;b/maple.html</loc>"));
        }
    }

    #[test]
    fn with_no_address_every_link_is_relative() {
        let (site, index) = built(None).unwrap();
        assert!(index.contains(r#"content="preview.png""#) && !index.contains("canonical"));
        assert!(index.contains(r#"data-game="maple" data-glue="maple-12ab.js" data-wasm="maple-12ab_bg.wasm""#));
        assert_eq!(site.sitemap([].into_iter()), None);
    }

    #[test]
    fn half_an_address_is_refused() {
        assert!(built(Some("example.org/endroll")).is_err_and(|cause| cause.contains("whole address")));
    }
}

//! The last step of `scripts/build`. Usage: `endroll-prerender FOLDER [ADDRESS]`.
//!
//! It lists each game's program in `index.html`, and writes the plain pages that search engines and chat previews read.

mod blocks;
mod home;
mod plain;
mod site;

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

use endroll_games::GAMES;
use endroll_tools::catalogue::Catalogue;

use crate::home::Program;
use crate::plain::PlainPage;
use crate::site::Site;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match &arguments[..] {
        [folder] => finish(folder.as_ref(), None),
        [folder, address] => finish(folder.as_ref(), Some(address)),
        _ => Err("usage: endroll-prerender FOLDER [ADDRESS]".into()),
    };
    outcome.inspect_err(|cause| eprintln!("error: {cause}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn finish(folder: &Path, address: Option<&str>) -> Result<(), Box<dyn Error>> {
    let index = fs::read_to_string(folder.join("index.html"))?;
    let site = Site::new(&index, address)?;
    let pages = PlainPage::all(GAMES, |name| folder.join(name).exists());
    for page in &pages {
        fs::write(folder.join(&page.file), page.html(&site).into_string())?;
    }
    fs::write(folder.join(plain::STYLE_SHEET), plain::style_sheet(GAMES))?;
    if let Some(sitemap) = site.sitemap(pages.iter().map(|page| page.file.as_str())) {
        fs::write(folder.join("sitemap.xml"), sitemap)?;
    }
    let catalogue = Catalogue::with_samples(GAMES);
    fs::write(folder.join("index.html"), home::finished(&index, &site, &programs_in(folder)?, &catalogue, &pages)?)?;
    Ok(())
}

/// The smallest comes first, and so serves the pages that belong to no game.
fn programs_in(folder: &Path) -> std::io::Result<Vec<Program>> {
    let mut programs = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let size = entry.metadata()?.len();
        programs.extend(entry.file_name().to_str().and_then(Program::of_wasm).map(|program| (size, program)));
    }
    programs.sort_by_key(|(size, _)| *size);
    Ok(programs.into_iter().map(|(_, program)| program).collect())
}

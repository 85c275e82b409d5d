//! Recognises the titles, totals and footers that people put around a list of students.

use crate::text::fold_name;

/// A cell that starts with one of these sums up the list.
const SUMMARIES: &str = "total totals totaal subtotal subtotaal eindtotaal aantal average \
    gemiddelde gemiddeld klasgemiddelde";
/// No name starts with one of these.
const OPENERS: &str = "roster classlist klaslijst klassenlijst leerlingenlijst studentenlijst \
    namenlijst deelnemerslijst overzicht students leerlingen studenten cursisten participants \
    deelnemers namen names informatica programmeren programming computing course cursus \
    schooljaar academiejaar semester docent leerkracht export exported geexporteerd printed \
    afgedrukt generated gegenereerd";
/// These may be part of a name, as in `Klas Berg`, but make none among themselves.
const LIST_WORDS: &str = "class klas group groep team section list lijst page pagina count \
    number mean median mediaan teacher year jaar period periode week computer science python \
    havo vwo vmbo email mail address adres emailadres mailadres end einde";
const FILLERS: &str = "of the in my our grand van de het mijn onze student leerling a b c d e";

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|listed| listed == word)
}

fn words(text: &str) -> impl Iterator<Item = String> {
    let parts = text.split(|c: char| c.is_whitespace() || ":,-/(".contains(c));
    parts.map(fold_name).filter(|word| !word.is_empty())
}

/// Such as `Totaal` or `Average mark`.
pub(crate) fn is_summary(text: &str) -> bool {
    words(text)
        .next()
        .is_some_and(|first| is_among(&first, SUMMARIES))
}

/// Such as `Klas 5B`, `Students:`, `Page 1 of 2` or `Total`.
pub(crate) fn is_label(text: &str) -> bool {
    let opens_label = words(text)
        .next()
        .is_some_and(|first| is_among(&first, OPENERS));
    if opens_label || is_summary(text) || text.trim_end().ends_with(':') {
        return true;
    }
    let mut has_list_word = false;
    for word in words(text) {
        if is_among(&word, LIST_WORDS) || is_among(&word, OPENERS) || is_among(&word, SUMMARIES) {
            has_list_word = true;
        } else if !is_among(&word, FILLERS) && !word.contains(char::is_numeric) {
            return false;
        }
    }
    has_list_word
}

/// Whether a cell in a column of groups names one. Moodle puts the rest in its default group.
pub(crate) fn is_team(group: &str) -> bool {
    !["", "defaultgroup", "standaardgroep"].contains(&fold_name(group).as_str())
}

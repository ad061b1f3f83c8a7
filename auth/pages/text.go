package pages

import (
	"encoding/json"
	"net/http"
	"strings"

	"golang.org/x/text/language"
)

// Language is one that the pages and mails are written in.
type Language string

// The languages. Each has a file in text/.
const (
	English Language = "en"
	Chinese Language = "zh"
)

// Text holds one language's phrases by key.
type Text map[string]string

// LanguageOf follows OpenID Connect's ui_locales parameter, then the browser's preference.
func LanguageOf(r *http.Request) Language {
	return Prefer(strings.ReplaceAll(r.Form.Get("ui_locales"), " ", ","), r.Header.Get("Accept-Language"))
}

// Prefer returns the first language on offer in the given Accept-Language lists, or English.
func Prefer(lists ...string) Language {
	for _, list := range lists {
		tags, _, _ := language.ParseAcceptLanguage(list)
		for _, tag := range tags {
			base, _ := tag.Base()
			if found := Language(base.String()); found == English || found == Chinese {
				return found
			}
		}
	}
	return English
}

// Letter returns the subject and body of the mail with this key.
func (p *Pages) Letter(in Language, key, username, link string) (subject, body string) {
	fill := strings.NewReplacer("{shop}", p.shop, "{username}", username, "{link}", link)
	return fill.Replace(p.texts[in][key+"Subject"]), fill.Replace(p.texts[in][key+"Body"])
}

func loadTexts() (map[Language]Text, error) {
	texts := map[Language]Text{}
	for _, name := range []Language{English, Chinese} {
		data, err := files.ReadFile("text/" + string(name) + ".json")
		if err != nil {
			return nil, err
		}
		var text Text
		if err := json.Unmarshal(data, &text); err != nil {
			return nil, err
		}
		texts[name] = text
	}
	return texts, nil
}

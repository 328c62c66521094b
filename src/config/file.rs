//! Reading settings from the text of a `config.toml`, and writing them back.

use std::ops::Range;

use strum::VariantArray;
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::value::{SettingValue, by_name, find_named, parse_setting, setting_to_toml};
use super::{Config, Key, Role, actions};
use crate::model::{Action, Setting};

/// What is wrong with a config file, and where.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}: {message}")]
pub struct ConfigError {
    /// The line, counted from 1.
    pub line: usize,
    /// What was found there, and what was expected.
    pub message: String,
}

/// What a key at the top level of the file can be.
enum TopLevelKey {
    Setting(Setting),
    Colors,
    Keys,
}

type SpannedName<'a> = Spanned<DeString<'a>>;
type SpannedValue<'a> = Spanned<DeValue<'a>>;

impl Config {
    /// Overrides these settings with those in `text`. Any that `text` does not mention are kept.
    pub fn overlay(&mut self, text: &str) -> Result<(), ConfigError> {
        let file = ConfigText { text };
        let table = DeTable::parse(text).map_err(|error| {
            file.error_at(error.span().unwrap_or_default(), error.message().to_owned())
        })?;
        for (name, item) in table.get_ref() {
            let config =
                Setting::VARIANTS.iter().map(|&it| (it.to_string(), TopLevelKey::Setting(it)));
            let top_level_keys = config.chain([
                ("colors".into(), TopLevelKey::Colors),
                ("keys".into(), TopLevelKey::Keys),
            ]);
            match file.look_up("setting", name, |text| find_named(top_level_keys, text))? {
                TopLevelKey::Setting(setting) => {
                    self.preferences = file
                        .read(name, item, |text| parse_setting(self.preferences, setting, text))?
                }
                TopLevelKey::Colors => self.overlay_colors(file, file.table(name, item)?)?,
                TopLevelKey::Keys => self.overlay_keys(file, file.table(name, item)?)?,
            }
        }
        Ok(())
    }

    /// The text of a config file that reads back as these settings.
    pub fn to_toml(&self) -> String {
        let fields = Setting::VARIANTS.iter().map(|&setting| {
            format!("{setting} = {}\n", setting_to_toml(self.preferences, setting))
        });
        let colors =
            self.colors.iter().map(|(role, color)| format!("{role} = {}\n", color.to_toml()));
        let keymap = self.effective_keymap();
        let keys = actions::bindings().map(|binding| {
            let keys: Vec<String> = keymap.keys(binding.action).map(|key| key.to_toml()).collect();
            format!("{} = [{}]\n", binding.name, keys.join(", "))
        });
        let [fields, colors, keys]: [String; 3] =
            [fields.collect(), colors.collect(), keys.collect()];
        format!("{fields}\n[colors]\n{colors}\n[keys]\n{keys}")
    }

    fn overlay_colors(&mut self, file: ConfigText, table: &DeTable) -> Result<(), ConfigError> {
        for (name, item) in table {
            let role: Role = file.look_up("colour role", name, by_name)?;
            self.colors.insert(role, file.read(name, item, SettingValue::parse)?);
        }
        Ok(())
    }

    /// Every action in `table` is unbound before any key is bound, so that two actions can swap
    /// keys.
    fn overlay_keys(&mut self, file: ConfigText, table: &DeTable) -> Result<(), ConfigError> {
        let mut new_bindings = Vec::new();
        for (name, item) in table {
            let actions = actions::bindings().map(|binding| (binding.name, binding.action));
            let action = file.look_up("action", name, |text| find_named(actions, text))?;
            let items = item.get_ref().as_array().map_or(std::slice::from_ref(item), |list| list);
            if action == Action::Quit && items.is_empty() {
                return Err(
                    file.error_at(item.span(), "quit has no key; expected at least one".to_owned())
                );
            }
            self.keymap.unbind(action);
            for item in items {
                new_bindings.push((item.span(), file.read(name, item, Key::parse)?, action));
            }
        }
        new_bindings.sort_by_key(|(span, ..)| span.start);
        new_bindings.into_iter().try_for_each(|(span, key, action)| {
            self.keymap
                .bind(key, action)
                .map_err(|holder| file.error_at(span, conflict_message(key, holder, action)))
        })
    }
}

fn conflict_message(key: Key, holder: Action, claimant: Action) -> String {
    let or_none = if holder == Action::Quit {
        String::new()
    } else {
        format!(", or none with `{} = []`", actions::name_of(holder))
    };
    let [holder, claimant] = [holder, claimant].map(actions::name_of);
    format!(
        "{} is bound to both {holder} and {claimant}; expected one action a key \
         (give {holder} other keys{or_none})",
        key.to_toml()
    )
}

/// The text of the file, which errors need in order to quote it and to give line numbers.
#[derive(Clone, Copy)]
struct ConfigText<'a> {
    text: &'a str,
}

impl ConfigText<'_> {
    fn error_at(self, span: Range<usize>, message: String) -> ConfigError {
        let breaks = self.text.bytes().take(span.start).filter(|&byte| byte == b'\n');
        ConfigError { line: breaks.count() + 1, message }
    }

    fn look_up<T>(
        self,
        kind: &str,
        name: &SpannedName,
        find: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<T, ConfigError> {
        find(name.get_ref()).map_err(|expected| {
            self.error_at(name.span(), format!("unknown {kind} `{name}`; {expected}"))
        })
    }

    /// Parses the value of a setting. Numbers and booleans are parsed from their source text, so
    /// `3` and `"3"` mean the same.
    fn read<T>(
        self,
        name: &SpannedName,
        item: &SpannedValue,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<T, ConfigError> {
        let written = &self.text[item.span()];
        parse(item.get_ref().as_str().unwrap_or(written)).map_err(|expected| {
            self.error_at(item.span(), format!("{name} = {written}: {expected}"))
        })
    }

    fn table<'a>(
        self,
        name: &SpannedName,
        item: &'a SpannedValue,
    ) -> Result<&'a DeTable<'a>, ConfigError> {
        let expected = || self.error_at(item.span(), format!("expected a table, headed [{name}]"));
        item.get_ref().as_table().ok_or_else(expected)
    }
}

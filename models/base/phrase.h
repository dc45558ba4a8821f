#pragma once

#include "base/atom.h"

#include <QString>

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace claimboard {

enum class Language { User, English };

/// A sentence and its arguments, worded only when it is shown: translated for people, English for programs.
///
/// The source text must be marked for lupdate in the context "Phrase":
///     Phrase(QT_TRANSLATE_NOOP("Phrase", "Class %1 does not exist."), name)
///     Phrase(QT_TRANSLATE_N_NOOP("Phrase", "%n device(s) (is|are) held.")).withCount(held)
class Phrase
{
public:
    Phrase() = default;

    template <typename... Arguments>
    explicit Phrase(const char* source, const Arguments&... arguments)
        : m_source(source)
        , m_arguments{toArgument(arguments)...}
    {
    }

    /// Sets %n, which also chooses the plural form.
    Phrase withCount(std::int64_t count) &&;

    bool isEmpty() const { return m_source == nullptr; }
    QString toString(Language language = Language::User) const;

    bool operator==(const Phrase& other) const;

private:
    /// A phrase inside a phrase is held in a vector of one, which may have an incomplete type.
    using Argument = std::variant<std::int64_t, std::string, std::vector<Phrase>>;

    static Argument toArgument(std::string_view text) { return std::string(text); }
    static Argument toArgument(const Phrase& inner) { return std::vector<Phrase>{inner}; }
    static Argument toArgument(std::integral auto number) { return static_cast<std::int64_t>(number); }

    const char* m_source = nullptr;
    std::vector<Argument> m_arguments;
    std::int64_t m_count = -1;
};

/// Chooses the English singular or plural in a source text, which writes them "device(s)" or "(is|are)".
QString withEnglishPlurals(QString source, std::int64_t count);

} // namespace claimboard

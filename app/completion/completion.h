#pragma once

#include <QCommandLineOption>
#include <QStringList>

#include <vector>

// Completion in a shell, in the form that kubectl asks of its plugins. The files for bash and zsh read it too.
//
// `PROGRAM __complete WORD...` gets the words up to the cursor, of which the last may be empty. It prints a line for
// each candidate, with any description after a tab, and then a line with a colon and the number of a Directive.

namespace claimboard::app {

inline constexpr QStringView completeCommand = u"__complete";

struct Completion {
    enum class Directive { Files = 0, WholeWord = 4, StartOfWord = 6 };

    struct Candidate {
        QString word;
        QString description;
    };

    std::vector<Candidate> candidates;
    Directive directive = Directive::WholeWord;

    static Completion ofFiles() { return {.directive = Directive::Files}; }
    static Completion ofWords(const QStringList& words, Directive directive = Directive::WholeWord);
    static Completion ofOptions(const QList<QCommandLineOption>& options);
    /// No file means those that kubectl would read.
    static Completion ofContexts(const QString& kubeconfigFile);

    /// The lines to print, with the candidates that begin with `prefix`.
    QString toText(const QString& prefix) const;
};

/// Where the cursor is in a command line.
struct Cursor {
    QStringList before; ///< The earlier words, without an option that still lacks its value.
    QString option;     ///< The long name of the option whose value is being typed, if one is.
    QString prefix;     ///< What there is of that value, or else of the word.

    static Cursor after(QStringList words, const QList<QCommandLineOption>& options);
    bool isInOptionName() const { return option.isEmpty() && prefix.startsWith(u'-'); }
};

} // namespace claimboard::app

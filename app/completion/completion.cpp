#include "completion/completion.h"

#include "cluster/remote/config/kubeconfig.h"

#include <QRegularExpression>

namespace claimboard::app {

namespace {

QString spellingOf(const QString& optionName)
{
    return (optionName.size() == 1 ? QStringLiteral("-") : QStringLiteral("--")) + optionName;
}

/// The long name of the option that `word` spells, if it takes a value.
QString optionWithValue(const QString& word, const QList<QCommandLineOption>& options)
{
    for (const QCommandLineOption& option : options) {
        const QStringList names = option.names();
        if (!option.valueName().isEmpty() && std::ranges::count(names, word, spellingOf) > 0)
            return names.last();
    }
    return {};
}

/// kubectl's script for bash lets the shell expand candidates, and a name may come from anyone's file.
bool isInertInShell(const QString& word)
{
    static const QRegularExpression inert(QStringLiteral(R"(\A[\p{L}\p{N}_@%+=:,./ -]+\z)"));
    return word.contains(inert);
}

} // namespace

Completion Completion::ofWords(const QStringList& words, Directive directive)
{
    Completion completion{.directive = directive};
    for (const QString& word : words)
        completion.candidates.push_back({word, {}});
    return completion;
}

Completion Completion::ofOptions(const QList<QCommandLineOption>& options)
{
    Completion completion;
    for (const QCommandLineOption& option : options) {
        for (const QString& name : option.names())
            completion.candidates.push_back({spellingOf(name), option.description()});
    }
    return completion;
}

Completion Completion::ofContexts(const QString& kubeconfigFile)
{
    Completion completion;
    if (kubeconfigFile == u"-")
        return completion;
    for (const cluster::KubeContext& context : cluster::Kubeconfig::load(kubeconfigFile).contexts)
        completion.candidates.push_back({context.name, {}});
    return completion;
}

QString Completion::toText(const QString& prefix) const
{
    QString text;
    for (const auto& [word, description] : candidates) {
        if (word.startsWith(prefix) && isInertInShell(word))
            text += word + (description.isEmpty() ? QString() : u'\t' + description) + u'\n';
    }
    return text + QStringLiteral(":%1\n").arg(static_cast<int>(directive));
}

Cursor Cursor::after(QStringList words, const QList<QCommandLineOption>& options)
{
    const QString last = words.isEmpty() ? QString() : words.takeLast();
    if (const QString option = optionWithValue(words.value(words.size() - 1), options); !option.isEmpty())
        return {words.first(words.size() - 1), option, last};
    const QString joined = last.contains(u'=') ? optionWithValue(last.section(u'=', 0, 0), options) : QString();
    return {words, joined, joined.isEmpty() ? last : last.section(u'=', 1)};
}

} // namespace claimboard::app

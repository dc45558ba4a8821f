#pragma once

#include "api/featuregates.h"
#include "base/result.h"
#include "plugin/flags.h"

#include <QCoreApplication>

#include <chrono>
#include <map>
#include <optional>

namespace claimboard::app {

/// What was typed, in kubectl's manner: flags before or after the command, `-ojson` as well as `--output=json`.
class CommandLine
{
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    /// `arguments` begins with the program's name.
    static Result<CommandLine> parse(const QStringList& arguments);

    QString command() const { return m_words.value(0); }
    /// The words after the command that belong to no flag.
    QStringList operands() const { return m_words.mid(1); }

    bool has(Flag flag) const { return m_values.contains(flag); }
    QStringList values(Flag flag) const;
    /// The last one given, or nothing.
    QString value(Flag flag) const;
    /// Whether any flag says where the cluster is.
    bool namesSource() const;
    const std::optional<api::Release>& release() const { return m_release; }
    const api::GateSettings& gates() const { return m_gates; }
    std::optional<std::chrono::milliseconds> requestTimeout() const { return m_requestTimeout; }
    bool readsStandardInput() const;

    /// "--replicas many: `cause`"
    static Error badValue(Flag flag, const QString& value, const QString& cause);

private:
    Result<> check();
    Result<> readRequestTimeout();

    QStringList m_words;
    std::map<Flag, QStringList> m_values;
    std::optional<api::Release> m_release;
    api::GateSettings m_gates;
    std::optional<std::chrono::milliseconds> m_requestTimeout;
};

} // namespace claimboard::app

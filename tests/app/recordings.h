#pragma once

#include "base/text.h"
#include "manifest/json/json.h"

#include <QProcess>

#include <algorithm>

// For the tests that replay what a real control plane answered. data/README.md describes the recordings.

namespace claimboard::testing {

/// The lines of a gzip file, or none if it cannot be read.
inline QByteArrayList recordedLines(const QString& path)
{
    QProcess gzip;
    gzip.start(QStringLiteral("gzip"), {QStringLiteral("-dc"), path});
    return gzip.waitForFinished() && gzip.exitCode() == 0 ? gzip.readAll().trimmed().split('\n') : QByteArrayList();
}

inline std::string asList(const Value& items)
{
    return toJson(Value::object({{"apiVersion", "v1"}, {"kind", "List"}, {"items", items}}));
}

/// Null if the list has none.
inline const Value& itemNamed(const Value& list, std::string_view name)
{
    const auto found = std::ranges::find(list.items(), name, [](const Value& item) { return item["name"].text(); });
    return list.at(found - list.items().begin());
}

} // namespace claimboard::testing

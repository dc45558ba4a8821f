#pragma once

#include "manifest/fieldpath.h"

#include <QStringList>

#include <vector>

// The shape of block-style YAML, read from its indentation alone, so that it also serves while the text is broken.
// Lines and columns count from 0.

namespace claimboard::views {

struct YamlLine {
    std::vector<int> dashes; ///< The columns of the "- " before its content.
    int start = 0;           ///< Where the content begins: the key, if it has one.
    int colon = -1;          ///< After the key.
    int valueStart = 0;
    int end = 0; ///< Where a comment begins, or the line's length.
    bool opensBlockText = false;

    explicit YamlLine(QStringView text);

    int indent() const { return dashes.empty() ? start : dashes.front(); }
    bool hasKey() const { return colon >= 0; }
    bool hasValue() const { return valueStart < end; }
    bool isBlank() const { return dashes.empty() && start == end; }
};

struct LineRange {
    qsizetype first = 0;
    qsizetype end = 0; ///< Past the last.

    bool operator==(const LineRange&) const = default;
};

bool isDocumentMarker(QStringView line);
/// The lines between the two markers around `line`.
LineRange documentAround(const QStringList& lines, qsizetype line);

/// Whether `inner` belongs to what `outer` opens. A list may stand at the indentation of its key.
bool isNestedIn(const YamlLine& inner, const YamlLine& outer);
/// How far to indent the line that follows.
int indentAfter(QStringView line);

/// What is at a place in a text.
struct YamlSpot {
    /// Of the value there, or of the object that a key there belongs to.
    FieldPath path;
    bool isValue = false;
    int start = 0;        ///< The column at which that key or value begins.
    QString key;          ///< The key of the line, if it has one.
    QStringList siblings; ///< The other keys of the object.
    Value head;           ///< The document's apiVersion, kind and metadata.namespace.
};

YamlSpot spotAt(const QStringList& lines, qsizetype line, int column);

} // namespace claimboard::views

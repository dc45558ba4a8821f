#pragma once

#include "api/meta/release.h"
#include "manifest/fieldpath.h"

#include <QString>

namespace claimboard::views {

/// The manifest behind a form, in v1's layout whatever its version.
///
/// A form changes it in place, a field at a time, so whatever the form does not show stays as it was.
class FormDraft
{
public:
    explicit FormDraft(const Value& manifest);

    /// Whether forms can show it. They cannot show the model of Kubernetes 1.30.
    static bool canHold(const Value& manifest);

    const Value& tree() const { return m_tree; }
    /// In the version that it came in, or in v1 if that one cannot hold it.
    Value manifest() const;

    /// Null where there is nothing.
    const Value& at(const FieldPath& path) const;
    void set(const FieldPath& path, Value value);
    /// An empty text removes the field.
    void setText(const FieldPath& path, const QString& text);
    /// The same for a number. A text that is none stays a text, which no server would take.
    void setInteger(const FieldPath& path, const QString& text);
    /// Returns the new item's path.
    FieldPath append(const FieldPath& list, Value item);
    /// Also removes a list or map that it leaves empty.
    void remove(const FieldPath& path);

    // A map's entries go by position, since a key that is being typed may be empty, or another's, for a while.
    void addEntry(const FieldPath& map, const std::string& key, const std::string& value);
    Value::Member& entryAt(const FieldPath& map, std::size_t position);
    void removeEntry(const FieldPath& map, std::size_t position);

private:
    void removeIfEmpty(const FieldPath& path);

    Value m_tree;
};

/// Why a form cannot offer a feature on this release, or nothing.
QString featureRefusal(const api::Release& release, api::Feature feature);

/// `stem`, or else the first of STEM-2, STEM-3 and so on that no item of the list has as its name.
std::string unusedName(const Value& list, const std::string& stem);

} // namespace claimboard::views

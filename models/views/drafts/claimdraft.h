#pragma once

#include "views/drafts/devicecatalog.h"
#include "views/drafts/formdraft.h"

#include <map>
#include <optional>

namespace claimboard::views {

/// The edits of a claim's or template's form that touch more than one field. It borrows the draft.
///
/// An alternative is a request's `exactly`, or an entry of its `firstAvailable`. Constraints and config go on naming
/// the same requests when those are renamed or rearranged.
class ClaimDraft
{
public:
    explicit ClaimDraft(FormDraft& draft);

    const FieldPath& devices() const { return m_devices; }
    FieldPath requests() const { return m_devices.child("requests"); }
    FieldPath constraints() const { return m_devices.child("constraints"); }
    FieldPath config() const { return m_devices.child("config"); }
    std::vector<FieldPath> alternativesOf(const FieldPath& request) const;
    static bool isFallback(const FieldPath& alternative);
    /// What a constraint or config may name: REQUEST, and REQUEST/FALLBACK.
    std::vector<std::string> requestNames() const;
    /// The classes of the named requests, or of all if `names` is empty.
    std::vector<std::string> classesOf(const Value& names) const;

    /// These three return the path of what they add.
    FieldPath addRequest(const DeviceCatalog& catalog);
    FieldPath addFallback(const FieldPath& request);
    FieldPath addConstraint(const DeviceCatalog& catalog);
    void removeRequest(const FieldPath& request);
    /// The last one that is left becomes the request's `exactly`.
    void removeFallback(const FieldPath& alternative);
    void moveFallbackUp(const FieldPath& alternative);
    /// Of a request or a fallback.
    void rename(const FieldPath& named, const std::string& name);

    /// Nothing stands for all devices.
    std::optional<std::int64_t> countOf(const FieldPath& alternative) const;
    void setCount(const FieldPath& alternative, std::optional<std::int64_t> count);
    /// Guards the conditions whose key some devices of the new class lack. Returns whether there were any.
    bool setClass(const FieldPath& alternative, const std::string& name, const DeviceCatalog& catalog);

    /// matchAttribute or distinctAttribute, whichever the constraint has.
    FieldPath attributeOf(const FieldPath& constraint) const;
    bool isDistinct(const FieldPath& constraint) const;
    void setDistinct(const FieldPath& constraint, bool isDistinct);
    /// The attributes that devices of each of the constraint's requests have, the likeliest first.
    std::vector<std::string> sharedAttributes(const Value& requestNames, const DeviceCatalog& catalog) const;

    /// An empty key tolerates every taint, and an empty value every value.
    void setToleration(const FieldPath& toleration, const QString& key, const QString& value);

private:
    std::string referenceTo(const FieldPath& named) const;
    /// An empty `to` removes the references, and what named nothing else.
    void redirect(const std::string& from, const std::string& to);

    FormDraft& m_draft;
    FieldPath m_devices;
    /// By path: the name that references still have, while the one being typed is empty or another's.
    std::map<std::string, std::string> m_referredToAs;
};

/// The path of the expression of one of a list's selectors.
FieldPath expressionOf(const FieldPath& selectors, std::size_t position);
/// Nothing for a selector that a form can show only as CEL.
std::optional<std::vector<cel::Condition>> conditionsOf(const Value& expression);
/// Adds to the last selector, or as a new one if that is not made of conditions. Returns the expression's path.
FieldPath addCondition(FormDraft& draft, const FieldPath& selectors, const ClassCatalog& devices);

} // namespace claimboard::views

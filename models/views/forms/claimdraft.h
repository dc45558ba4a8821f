#pragma once

#include "views/drafts/devicecatalog.h"
#include "views/forms/formdraft.h"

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
    /// The devices of the first of those classes.
    const ClassCatalog& firstDevicesOf(const Value& names, const DeviceCatalog& catalog) const;

    /// These three return the path of what they add.
    FieldPath addRequest(const DeviceCatalog& catalog);
    FieldPath addFallback(const FieldPath& request);
    FieldPath addConstraint(const DeviceCatalog& catalog);
    void removeRequest(const FieldPath& request);
    /// The last one that is left becomes the request's `exactly`.
    void removeFallback(const FieldPath& alternative);
    void moveFallbackUp(const FieldPath& alternative);
    /// Replaces the requests, constraints and config.
    void setDevices(Value devices);
    /// Of a request or a fallback.
    void rename(const FieldPath& named, const std::string& name);

    bool wantsAll(const FieldPath& alternative) const;
    void takeAll(const FieldPath& alternative);
    void setCount(const FieldPath& alternative, Value count);
    const ClassCatalog& devicesOf(const FieldPath& alternative, const DeviceCatalog& catalog) const;
    /// Guards the conditions whose key some devices of the new class lack.
    void setClass(const FieldPath& alternative, const std::string& name, const DeviceCatalog& catalog);

    /// matchAttribute or distinctAttribute, whichever the constraint has.
    FieldPath attributeOf(const FieldPath& constraint) const;
    bool isDistinct(const FieldPath& constraint) const;
    void setDistinct(const FieldPath& constraint, bool isDistinct);
    /// The attributes that devices of each of the constraint's requests have, the likeliest first.
    std::vector<std::string> sharedAttributes(const Value& requestNames, const DeviceCatalog& catalog) const;

    /// Why the request cannot have fallbacks, or the alternative admin access, on this release. Or nothing.
    QString fallbackRefusal(const FieldPath& request, const api::Release& release) const;
    static QString adminAccessRefusal(const FieldPath& alternative, const api::Release& release);

    /// These two return the path of what they add, which they take from the devices of the alternative's class.
    FieldPath addToleration(const FieldPath& alternative, const DeviceCatalog& catalog);
    FieldPath addShare(const FieldPath& alternative, const DeviceCatalog& catalog);
    /// An empty value tolerates every value.
    void setToleratedValue(const FieldPath& toleration, const QString& value);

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
std::vector<std::string> expressionsOf(const Value& selectors);
/// Nothing for a selector that a form can show only as CEL.
std::optional<std::vector<cel::Condition>> conditionsOf(const Value& expression);
/// Adds to the last selector, or as a new one if that is not made of conditions. Returns the expression's path.
FieldPath addCondition(FormDraft& draft, const FieldPath& selectors, const ClassCatalog& devices);

} // namespace claimboard::views

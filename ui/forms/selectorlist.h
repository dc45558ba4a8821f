#pragma once

#include "manifest/fieldpath.h"
#include "ui/forms/conditionrow.h"
#include "views/background/latestjob.h"

class QPushButton;

namespace claimboard::ui {

class Label;
class ManifestForm;

/// The selectors of a request or a class: as rows of conditions where they have that form, and otherwise as CEL.
class SelectorList : public QWidget
{
    Q_OBJECT

public:
    /// `classField` names the class that they narrow. In a class's own form it is empty.
    SelectorList(ManifestForm& form, FieldPath selectors, FieldPath classField);

    // The links that go with it, for the caller to place.
    QPushButton* makeAddLink();
    QPushButton* makeCelLink();

private:
    const views::ClassCatalog& devices() const;
    void addConditions(std::size_t position, const std::vector<cel::Condition>& conditions);
    void addCel(std::size_t position);
    FieldPath addCondition();
    bool hasConditions() const;
    void countMatches();

    ManifestForm& m_form;
    FieldPath m_selectors;
    FieldPath m_classField;
    Label* m_matches;
    std::pair<Atom, std::vector<std::string>> m_counted; ///< The class and the expressions.
    views::LatestJob m_countJob;
};

} // namespace claimboard::ui

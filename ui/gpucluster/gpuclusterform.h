#pragma once

#include "ui/forms/problemmarks.h"
#include "ui/shell/form.h"
#include "views/gpucluster/gpuclusterdraft.h"

#include <memory>

class QToolButton;

namespace claimboard::views {
class DraftSession;
}

namespace claimboard::ui {

class Card;
class SettingInput;

/// A card for each section of a GPUCluster. The fields appear once the cluster's schema has been fetched.
class GpuClusterForm : public Form
{
    Q_OBJECT

public:
    GpuClusterForm(views::DraftSession& session, Value manifest);

    Value manifest() const override { return m_draft ? m_draft->manifest() : m_given; }
    std::vector<Problem> showProblems(const std::vector<Problem>& problems, bool isSaving) override;

private:
    struct Section {
        Card* card;
        QWidget* fields;
        QToolButton* toggle;
    };

    struct Entry {
        Field* field;
        SettingInput* input;
        std::size_t section;
    };

    void addSection(const views::SettingSection& section);
    QLayout* groupLayout(const views::SettingGroup& group, const QString& sectionTitle);
    void setOpen(std::size_t section, bool isOpen);
    void showDefaults();

    Value m_given;
    std::unique_ptr<views::GpuClusterDraft> m_draft;
    std::vector<Section> m_sections;
    std::vector<Entry> m_entries;
    ProblemMarks m_marks;
};

} // namespace claimboard::ui

#pragma once

#include "ui/shell/page.h"
#include "views/details/subject.h"
#include "views/drafts/secretvalues.h"

class QPushButton;

namespace claimboard::ui {

class Banner;
class CodeView;

/// An object's YAML for reading. It follows the cluster.
class YamlPage : public Page
{
    Q_OBJECT

public:
    /// `reason` says why it cannot be edited.
    YamlPage(Context& context, cluster::Cluster& cluster, const api::ObjectRef& ref, const QString& reason);

private:
    void refresh();

    views::Subject m_subject;
    Banner* m_failure;
    CodeView* m_view;
    QPushButton* m_showsSecrets;
    views::SecretValues m_secrets;
    Value m_shown;
};

} // namespace claimboard::ui

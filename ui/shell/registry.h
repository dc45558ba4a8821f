#pragma once

#include "api/meta/object.h"
#include "base/result.h"
#include "manifest/value.h"

#include <QString>

#include <functional>
#include <map>
#include <vector>

class QWidget;

namespace claimboard::api {
class Snapshot;
struct DeviceId;
} // namespace claimboard::api

namespace claimboard::cluster {
class Cluster;
}

namespace claimboard::views {
class DraftSession;
class Subject;
} // namespace claimboard::views

namespace claimboard::ui {

class Context;
class Form;
class Page;
struct Confirmation;

/// A card of a detail page. It updates itself on Subject::changed(), and hides itself while it has nothing to say.
struct DetailCard {
    /// Where the built-in cards stand. Lower comes first: what people come for leads, and what every object has ends.
    enum Order { Diagnosis = 100, Summary = 200, Spec = 400, Related = 500, Events = 900, Metadata = 950 };
    enum class Width { Full, Half };

    api::GroupKind kind; ///< Empty for every kind.
    int order = Related;
    Width width = Width::Full;
    /// Called once the object is known. `parent` is the page, so that the card may show and hide itself at once.
    std::function<QWidget*(Context& context, views::Subject& subject, QWidget* parent)> create;
};

/// Something that can be done to an object, offered on its page and in its row's context menu.
struct ObjectAction {
    api::GroupKind kind;
    QString text;
    std::function<void(Context& context, cluster::Cluster& cluster, const api::ObjectRef& ref)> run;
    /// The permission on the object without which it is disabled (update, patch, delete), if any.
    std::string verb;
    /// Unset where it applies to every object of the kind.
    std::function<bool(const api::Object& object)> appliesTo;
};

/// What a kind adds to the page on which its objects are written. Any part may be unset.
struct KindEditor {
    /// `manifest` is in a version that the cluster serves. It may return null for one that it cannot show.
    std::function<Form*(Context& context, views::DraftSession& session, const Value& manifest)> form;
    /// Stands beside the form and the YAML in place of the preview, and follows DraftSession::analysed().
    std::function<QWidget*(Context& context, views::DraftSession& session)> sidePanel;
    /// What a new object begins as, in place of views::blankManifest().
    std::function<Value(const cluster::Cluster& cluster, Atom ns)> blank;
    /// Asked just before an object of the kind is written, from a form or from YAML. An error refuses the write, and a
    /// confirmation is put to the user. It runs on the thread pool.
    std::function<Result<std::optional<Confirmation>>(const api::Snapshot& snapshot, const Value& manifest)> guard;
    /// Called once an object of the kind has been written. `before` is null for a new one.
    std::function<void(Context& context, cluster::Cluster& cluster, const Value& before, const Value& after)> written;
    /// For a kind of which there is only one: the object, if any, that Create leads to editing.
    std::function<const api::Object*(const api::Snapshot& snapshot)> singleton;
};

/// Something that can be done to a published device, offered in the menu of its cell in the map and on its card.
struct DeviceAction {
    QString text;
    std::function<void(Context& context, cluster::Cluster& cluster, const api::DeviceId& device)> run;
    /// Unset where every cluster has it.
    std::function<bool(const cluster::Cluster& cluster)> isOffered;
};

/// What features add to the window. Each has a function registerNAME(Registry&), which features.cpp calls.
/// It is filled anew when the language changes, so texts may be translated as they are registered.
struct Registry {
    using ObjectHandler = std::function<void(Context& context, cluster::Cluster& cluster, const api::ObjectRef& ref)>;
    using CreateHandler = std::function<void(Context& context, api::GroupKind kind)>;

    /// By views::Route::page. Made on the first visit and then kept. One under a kind's plural replaces its list.
    std::map<Atom, std::function<Page*(Context& context)>> pages;
    /// The same for pages about the selected cluster: each cluster gets its own, which goes when that is closed.
    std::map<Atom, std::function<Page*(Context& context, cluster::Cluster& cluster)>> clusterPages;
    /// The page of any one object, which shows the `cards` of its kind.
    std::function<Page*(Context& context, cluster::Cluster& cluster, const api::ObjectRef& ref)> objectPage;

    /// Goes to the page that shows a device of the cluster with that id, and marks the device there.
    std::function<void(Context& context, const QString& clusterId, const api::DeviceId& device)> showDevice;
    /// By kind: widgets between a list's header and its table, which show and hide themselves.
    std::multimap<api::GroupKind, std::function<QWidget*(Context& context, QWidget* parent)>> listSections;
    std::vector<DetailCard> cards;

    // By kind. The entry for the empty kind serves those without one of their own.
    std::map<api::GroupKind, CreateHandler> create;
    std::map<api::GroupKind, ObjectHandler> edit;
    std::map<api::GroupKind, ObjectHandler> yaml;
    std::vector<ObjectAction> objectActions;
    std::vector<DeviceAction> deviceActions;
    /// By kind. One without an entry is written as YAML.
    std::map<api::GroupKind, KindEditor> editors;

    /// Each gives the question to ask before a cluster or the window closes, if that would break off work there.
    std::vector<std::function<std::optional<Confirmation>(const cluster::Cluster& cluster)>> closingQuestions;

    /// Each runs once, when the window is complete: to add window-wide actions, keep a sidebar badge current, or offer
    /// a recovered draft. What it makes should have the context as its parent.
    std::vector<std::function<void(Context& context)>> services;

    /// The handler for a kind out of `create`, `edit` or `yaml`, which is empty if there is none.
    template <typename Handler>
    static Handler handlerFor(const std::map<api::GroupKind, Handler>& handlers, api::GroupKind kind)
    {
        auto found = handlers.find(kind);
        if (found == handlers.end())
            found = handlers.find({});
        return found != handlers.end() ? found->second : Handler();
    }
};

} // namespace claimboard::ui

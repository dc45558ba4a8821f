#include "manifest/json/json.h"
#include "support/testrunner.h"
#include "translations/translations.h"
#include "ui/shell/actions.h"
#include "ui/shell/navigator.h"
#include "ui/shell/registry.h"
#include "ui/widgets/layouts.h"
#include "ui/windowfixture.h"
#include "views/clusters/menu.h"
#include "views/kinds/kindtable.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QAccessible>
#include <QComboBox>
#include <QDialog>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>
#include <QTranslator>

#include <set>

using namespace claimboard;
using namespace Qt::StringLiterals;

namespace {

/// Puts every translatable text between ⟦ and ⟧.
class PseudoTranslator : public QTranslator
{
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* /*comment*/, int /*count*/) const override
    {
        // Qt reads some of its own texts back, such as the names of keys.
        const bool isOfQt = context[0] == 'Q' && QChar::isUpper(static_cast<char32_t>(context[1]));
        return isOfQt ? QString() : u'⟦' + QString::fromUtf8(source) + u'⟧';
    }
};

} // namespace

/// What must hold on every page. Pages are found through the registry, so a new one is covered unasked.
class EveryPageTest : public QObject
{
    Q_OBJECT

    /// Says what is wrong with a widget, if anything.
    using Check = std::function<QString(QWidget&)>;

    static QStringList faultsInSight(const testing::WindowFixture& window, const Check& check)
    {
        testing::waitForWorkers();
        QStringList faults;
        for (QWidget* widget : window.window().findChildren<QWidget*>() + QWidgetList{&window.window()}) {
            if (const QString fault = widget->isVisible() ? check(*widget) : QString(); !fault.isEmpty())
                faults.append(
                    u"%1, %2: %3"_s.arg(window.route(), QLatin1String(widget->metaObject()->className()), fault));
        }
        return faults;
    }

    /// Visits the registered pages, the sheets, every stuck pod, and for each kind the page, YAML and editor of
    /// one object, and Create.
    static QStringList faultsOnEveryPage(testing::WindowFixture& window, const Check& check)
    {
        ui::Context& context = window.context();
        cluster::Cluster& demo = *window.clusters().selected();
        QStringList faults;
        const auto visit = [&](const views::Route& route) {
            if (!window.go(route.toString()))
                faults.append(route.toString() + u" could not be reached"_s);
            faults += faultsInSight(window, check);
        };
        const auto inspectAndLeave = [&] {
            const auto hasOpened = [&] {
                return window.topmost() != &window.window() || context.navigator().hasTask();
            };
            if (!window.waitFor(u"a dialog or a task"_s, hasOpened))
                faults.append(window.route() + u" opened nothing"_s);
            faults += faultsInSight(window, check);
            // Accepting the question that Create asks leads to a blank form.
            if (auto* dialog = qobject_cast<QDialog*>(window.topmost())) {
                dialog->accept();
                faults += faultsInSight(window, check);
            }
            if (auto* dialog = qobject_cast<QDialog*>(window.topmost()))
                dialog->reject();
            while (context.navigator().hasTask())
                context.finishTask(window.page());
        };

        for (const auto& registered : context.registry().clusterPages)
            visit({registered.first});
        for (const auto& registered : context.registry().pages)
            visit({registered.first});
        for (const QString& sheet : {u"help.shortcuts"_s, u"help.about"_s}) {
            context.actions().find(sheet)->trigger();
            inspectAndLeave();
        }
        for (const auto& pending : demo.snapshot()->pendingPods())
            visit(views::Route::object(pending.second->ref()));
        for (const views::KindInfo& kind : views::kindTable()) {
            const api::Snapshot::Table& objects = demo.snapshot()->table(kind.kind);
            if (objects.size() == 0)
                continue;
            const api::ObjectRef first = objects.begin()->second->ref();
            visit(views::Route::object(first));
            context.showYaml(demo, first);
            inspectAndLeave();
            if (!kind.isEditable)
                continue;
            context.edit(demo, first);
            inspectAndLeave();
            context.create(kind.kind);
            inspectAndLeave();
        }
        faults.removeDuplicates();
        for (const QString& fault : faults)
            qWarning().noquote() << fault;
        return faults;
    }

    static QStringList wordsOf(const QString& text)
    {
        // The halves of a name that is elided in its middle are no words.
        static const QRegularExpression gap(u"[A-Za-z]*…[\\w-]+|[^A-Za-z]"_s);
        QStringList words = text.split(gap);
        words.removeIf([](const QString& word) { return word.size() < 3; });
        return words;
    }

    /// The words that are right to show untranslated: the cluster's own, and the names of keys, units and languages.
    static QSet<QString> literalWords(testing::WindowFixture& window)
    {
        QStringList words = wordsOf(u"Ctrl Alt Shift Left Right Return Del Menu Space Esc KiB MiB GiB TiB bytes"_s);
        words += wordsOf(QDateTime::currentDateTime().timeZoneAbbreviation());
        for (const AvailableLanguage& language : availableLanguages())
            words += wordsOf(language.nativeName);
        cluster::Cluster& demo = *window.clusters().selected();
        // All Resources names its first kind and that kind's column as the server does.
        words += wordsOf(u"ConfigMaps Data"_s);
        // So are the operators' kinds, which have no other name.
        for (const api::WorkloadKind& row : api::workloadKinds()) {
            if (row.kind.group().view().find('.') != std::string_view::npos)
                words += wordsOf(views::pluralName(row.kind, api::findApiKind(row.kind)->plural));
        }
        for (const api::GroupKind kind : demo.snapshot()->kinds()) {
            bool isDone = false;
            const auto learn = [&](const std::vector<Value>& manifests) {
                words += wordsOf(QString::fromStdString(toJson(Value(manifests))));
            };
            demo.fetchAll(kind, &demo, learn, [&](const Result<>& /*result*/) { isDone = true; });
            if (!window.waitFor(u"the demo's objects"_s, [&] { return isDone; }))
                return {};
        }
        return {words.begin(), words.end()};
    }

    /// The editor quotes its descriptions of fields, which are the cluster's words too.
    static QString schemaOf(testing::WindowFixture& window)
    {
        std::optional<QString> schema;
        window.clusters().selected()->fetchOpenApi("resource.k8s.io/v1", &window.window(), [&](const auto& fetched) {
            schema = fetched ? QString::fromStdString(toJson(**fetched)) : QString();
        });
        return window.waitFor(u"the schema"_s, [&] { return schema.has_value(); }) ? *schema : QString();
    }

    static QString untranslatedText(const QWidget& widget, const QSet<QString>& literal, const QString& schema)
    {
        static const QRegularExpression translated(u"⟦(?:[^⟦⟧]++|(?R))*(?:⟧|$)"_s);
        QStringList texts = qobject_cast<const QPlainTextEdit*>(&widget) ? QStringList() : testing::textsOf(widget);
        texts.append(widget.accessibleName());
        texts.removeIf([&](const QString& text) {
            return std::ranges::all_of(wordsOf(QString(text).remove(translated)),
                                       [&](const QString& word) { return literal.contains(word); }) ||
                   schema.contains(u"\"description\":\""_s + text + u'"');
        });
        return texts.value(0);
    }

    static QString missingName(QWidget& widget)
    {
        // The parts of a combo box or a spin box are announced as the whole.
        const QWidget* parent = widget.parentWidget();
        const bool isPart = widget.focusProxy() || qobject_cast<const QComboBox*>(parent);
        const bool isControl = widget.focusPolicy() & Qt::TabFocus || widget.inherits("QAbstractButton") ||
                               widget.inherits("QProgressBar");
        if (isPart || !isControl || !widget.accessibleName().isEmpty())
            return {};
        // A combo box without a name gives its value instead.
        const bool isNamed = !widget.inherits("QComboBox") &&
                             !QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name).isEmpty();
        return isNamed ? QString()
                       : u"no accessible name, inside "_s + QLatin1String(parent->metaObject()->className());
    }

    /// Only our own models, since QTreeWidget's fails the tester.
    static void testModelOf(const QWidget& widget)
    {
        const auto* view = qobject_cast<const QAbstractItemView*>(&widget);
        QAbstractItemModel* model = view ? view->model() : nullptr;
        if (model && QByteArray(typeid(*model).name()).contains("claimboard") &&
            !model->findChild<QAbstractItemModelTester*>())
            new QAbstractItemModelTester(model, model);
    }

    static QString strayTab(QWidget& widget)
    {
        if (!widget.isWindow() || !widget.layout() || widget.findChild<QDialog*>())
            return {};
        QWidgetList stops = ui::tabStopsIn(*widget.layout());
        stops.removeIf([](const QWidget* stop) {
            // Of buttons that exclude each other Tab stops at the checked one, and the arrows reach the rest.
            const auto* button = qobject_cast<const QAbstractButton*>(stop);
            return !stop->isEnabled() ||
                   (button && (button->group() || button->autoExclusive()) && !button->isChecked());
        });
        for (qsizetype index = 1; index < stops.size(); ++index) {
            // An editor takes Tab for itself.
            if (stops[index - 1]->inherits("QPlainTextEdit"))
                continue;
            stops[index - 1]->setFocus();
            QTest::keyClick(stops[index - 1], Qt::Key_Tab);
            if (!stops[index]->isAncestorOf(widget.focusWidget())) {
                return u"Tab passes over %1 for %2"_s.arg(
                    testing::textsOf(*stops[index]).value(0, stops[index]->accessibleName()),
                    widget.focusWidget()->accessibleName());
            }
        }
        return {};
    }

private slots:
    void tabFollowsTheReadingOrder()
    {
        testing::WindowFixture window;
        QVERIFY(window.openDemo());
        QCOMPARE(faultsOnEveryPage(window, strayTab).size(), 0);

        QVERIFY(window.go("resourceclaims/default/scratch-gpu") && window.click("YAML") && window.click("Find"));
        QCOMPARE(faultsInSight(window, strayTab), QStringList());
    }

    void everyPageHasItsRowInTheMenuSettings()
    {
        const testing::WindowFixture window;
        std::set<Atom> rows;
        std::vector<views::MenuItem> items = views::wholeMenu(window.settings(), window.clusters());
        while (!items.empty()) {
            const views::MenuItem item = items.back();
            items.pop_back();
            rows.insert(item.page);
            items.insert(items.end(), item.children.begin(), item.children.end());
        }
        for (const auto& registered : window.context().registry().clusterPages)
            QVERIFY2(rows.contains(registered.first), registered.first.string().c_str());
        for (const auto& registered : window.context().registry().pages)
            QVERIFY2(rows.contains(registered.first), registered.first.string().c_str());
    }

    void namesEveryControlAndFitsASmallScreen_data()
    {
        QTest::addColumn<QString>("language");
        for (const AvailableLanguage& language : availableLanguages())
            QTest::newRow(qPrintable(language.code)) << language.code;
    }

    void namesEveryControlAndFitsASmallScreen()
    {
        QFETCH(QString, language);
        installTranslations(QLocale(language));
        const auto inEnglishAgain = qScopeGuard([] { installTranslations(QLocale::c()); });
        const QSize smallScreen(1280, 680);
        testing::WindowFixture window;
        window.window().resize(smallScreen);
        QVERIFY(window.openDemo());
        const QStringList faults = faultsOnEveryPage(window, [&](QWidget& widget) {
            testModelOf(widget);
            if (widget.isWindow() && !QRect({}, smallScreen).contains(widget.rect()))
                return u"grew to %1 by %2"_s.arg(widget.width()).arg(widget.height());
            if (const auto* area = qobject_cast<QScrollArea*>(&widget);
                area && area->horizontalScrollBar()->maximum() > 0)
                return u"cuts its content off"_s;
            return missingName(widget);
        });
        QCOMPARE(faults.size(), 0);
        QCOMPARE(window.context().actions().conflicts(), QStringList());

        (new QComboBox(window.page()))->show();
        QCOMPARE(faultsInSight(window, missingName).size(), 1);
    }

    void translatesEveryText()
    {
        PseudoTranslator translator;
        QCoreApplication::installTranslator(&translator);
        testing::WindowFixture window;
        QVERIFY(window.openDemo());
        const Check check = [literal = literalWords(window), schema = schemaOf(window)](QWidget& widget) {
            return untranslatedText(widget, literal, schema);
        };
        const QStringList faults = faultsOnEveryPage(window, check);
        QCOMPARE(faults.size(), 0);

        window.context().notify(ui::Notice{views::Tone::Warning, u"Forgotten"_s});
        QVERIFY(faultsInSight(window, check).join(u' ').contains(u"Forgotten"));
    }
};

CLAIMBOARD_TEST(EveryPageTest)
#include "everypagetest.moc"

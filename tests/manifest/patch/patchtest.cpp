#include "manifest/patch/patch.h"

#include "manifest/literals.h"
#include "support/testrunner.h"

#include <QTest>

using namespace claimboard;
using namespace claimboard::testing;

class PatchTest : public QObject
{
    Q_OBJECT

    static QString conflictPaths(const MergeOutcome& outcome)
    {
        std::vector<FieldPath> paths;
        std::ranges::transform(outcome.conflicts, std::back_inserter(paths), &MergeConflict::path);
        return spelled(paths);
    }

private slots:
    void mergePatches()
    {
        const Value before = flow("{a: {b: 1, c: 2}, l: [1, 2], s: 1, k: 1}");
        const Value after = flow("{a: {c: 2}, l: [3], s: {t: 1}, k: 1}");
        QCOMPARE(createMergePatch(before, after), flow("{a: {b: null}, l: [3], s: {t: 1}}"));
        QCOMPARE(applyMergePatch(before, createMergePatch(before, after)), after);
        QCOMPARE(applyMergePatch({}, flow("{a: {b: null}}")), flow("{a: {}}"));
    }

    void appliesEachOperation()
    {
        const auto patched =
            applyJsonPatch(flow("{l: [1, 3], m: {}, x: 1}"), flow("- {op: add, path: /l/1, value: 2}\n"
                                                                  "- {op: add, path: /l/-, value: 4}\n"
                                                                  "- {op: add, path: /m/a~1b~0, value: null}\n"
                                                                  "- {op: test, path: /x, value: 1}\n"
                                                                  "- {op: replace, path: /x, value: 2}\n"
                                                                  "- {op: copy, from: /x, path: /c}\n"
                                                                  "- {op: move, from: /l/0, path: /l/3}\n"
                                                                  "- {op: remove, path: /x}\n"));
        QCOMPARE(*patched, flow("{l: [2, 3, 4, 1], m: {a/b~: null}, c: 2}"));
    }

    void refusesWhatDoesNotApply()
    {
        const Value target = flow("{l: [1], m: {}}");
        for (const char* operation :
             {"{op: add, path: /l/2, value: 1}", "{op: add, path: /l/00, value: 1}", "{op: add, path: /a/b, value: 1}",
              "{op: add, path: a, value: 1}", "{op: add, path: /~2, value: 1}", "{op: add, path: /a}",
              "{op: remove, path: /l/-}", "{op: replace, path: /a, value: 1}", "{op: move, from: /m, path: /m/a}",
              "{op: frob, path: /l}"})
            QVERIFY2(!applyJsonPatch(target, Value::array({flow(operation)})), operation);
        QCOMPARE(applyJsonPatch(target, flow("[{op: test, path: /l/0, value: 2}]")).error().category,
                 Error::Category::Conflict);
    }

    void combinesEditsOfDifferentFields()
    {
        const auto outcome = mergeThreeWay(flow("{a: 1, b: 1, c: 1, l: [{name: p, v: 1}, {name: q, v: 1}]}"),
                                           flow("{a: 2, b: 1, m: {k: 1}, l: [{name: p, v: 2}, {name: q, v: 1}]}"),
                                           flow("{a: 1, b: 3, c: 1, m: {j: 1}, l: [{name: r}, {name: p, v: 1}]}"));
        QCOMPARE(outcome.merged, flow("{a: 2, b: 3, m: {k: 1, j: 1}, l: [{name: r}, {name: p, v: 2}]}"));
        QCOMPARE(conflictPaths(outcome), u"");
    }

    void reportsConflictsAndKeepsMine()
    {
        const Value mine = flow("{a: 2, l: [1, 2], k: [{name: p, v: 2}]}");
        const auto outcome = mergeThreeWay(flow("{a: 1, d: 1, l: [1], k: [{name: p, v: 1}]}"), mine,
                                           flow("{a: 3, d: 2, l: [1, 3], k: []}"));
        QCOMPARE(outcome.merged, mine);
        QCOMPARE(conflictPaths(outcome), u"a l k d");
        QCOMPARE(outcome.conflicts[0].theirs, Value(3));
        QVERIFY(!outcome.conflicts[3].mine);
    }
};

CLAIMBOARD_TEST(PatchTest)
#include "patchtest.moc"

#include "manifest/patch/diff.h"

#include "manifest/literals.h"
#include "manifest/randomvalues.h"
#include "support/testrunner.h"

#include <QTest>

using namespace claimboard;
using namespace claimboard::testing;

class DiffTest : public QObject
{
    Q_OBJECT

    static std::size_t longestCommon(const std::string& left, const std::string& right)
    {
        std::vector table(left.size() + 1, std::vector<std::size_t>(right.size() + 1));
        for (std::size_t i = 0; i < left.size(); ++i) {
            for (std::size_t j = 0; j < right.size(); ++j)
                table[i + 1][j + 1] =
                    left[i] == right[j] ? table[i][j] + 1 : std::max(table[i][j + 1], table[i + 1][j]);
        }
        return table.back().back();
    }

private slots:
    void findsAShortestDiff()
    {
        RandomValues random(5);
        for (int round = 0; round < 2000; ++round) {
            std::string letters[2];
            std::string texts[2];
            for (std::size_t count = random.below(20); count > 0; --count) {
                const std::size_t side = random.below(2);
                letters[side] += "abc"[random.below(3)];
                texts[side] += {letters[side].back(), '\n'};
            }
            std::string before;
            std::string after;
            std::size_t same = 0;
            for (const DiffLine& line : diffLines(texts[0], texts[1])) {
                before += line.lineBefore > 0 ? line.text : "";
                after += line.lineAfter > 0 ? line.text : "";
                same += line.kind == DiffLine::Kind::Same ? 1 : 0;
            }
            QCOMPARE(before, letters[0]);
            QCOMPARE(after, letters[1]);
            QCOMPARE(same, longestCommon(before, after));
        }
    }

    void replacesAllWhenTooMuchDiffers()
    {
        const auto lines = diffLines(QByteArray("a\n").repeated(1500).data(), QByteArray("b\n").repeated(1500).data());
        QCOMPARE(lines.size(), 3000U);
        QCOMPARE(lines.back(), (DiffLine{DiffLine::Kind::Added, "b", 0, 1500}));
    }

    void writesHunks()
    {
        QCOMPARE(unifiedDiff("a\nb\nc\nd\ne\nf\n", "a\nB\nc\nd\ne\nf\ng\n", 1),
                 "@@ -1,3 +1,3 @@\n a\n-b\n+B\n c\n@@ -6,1 +6,2 @@\n f\n+g\n");
        QCOMPARE(unifiedDiff("", "a"), "@@ -0,0 +1,1 @@\n+a\n");
        QCOMPARE(unifiedDiff("a\r\n", "a\n"), "");
    }

    void namesWhatAServerDropped()
    {
        const Value request =
            flow("{r: [{name: a, capacity: {m: 1}, admin: false, t: []}], q: 1024Mi, x: {z: ''}, l: [1, 2]}");
        const Value answer = flow("{r: [{name: injected, capacity: {m: 1}}, {name: a, count: 1}], q: 1Gi, l: [1]}");
        QCOMPARE(spelled(droppedFields(request, answer)), u"r[0].capacity l[1]");
    }
};

CLAIMBOARD_TEST(DiffTest)
#include "difftest.moc"

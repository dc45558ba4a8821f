#include "base/sortedmap.h"

#include "support/testrunner.h"

#include <QTest>

#include <map>
#include <random>

using namespace claimboard;

class SortedMapTest : public QObject
{
    Q_OBJECT

    using Map = api::SortedMap<int, int>;
    using Model = std::map<int, int>;

    static bool holdTheSame(const Map& map, const Model& model)
    {
        return map.size() == model.size() &&
               std::equal(map.begin(), map.end(), model.begin(), model.end(), [](auto left, auto right) {
                   return left.first == right.first && left.second == right.second;
               });
    }

private slots:
    void actsAsAMapAndLeavesItsCopiesAlone()
    {
        std::mt19937 random(7);
        Map map;
        Model model;
        for (int round = 0; round < 60; ++round) {
            const Map mapBefore = map;
            const Model modelBefore = model;
            for (int step = 0; step < (round % 3 == 0 ? 400 : 3); ++step) {
                const int key = static_cast<int>(random() % 1500);
                if (random() % 60 < static_cast<unsigned>(round)) {
                    map.erase(key);
                    model.erase(key);
                } else {
                    map.edit(key) = model[key] = key * 1000 + round;
                }
                QCOMPARE(map.find(key) != nullptr, model.contains(key));
            }
            QVERIFY(holdTheSame(map, model));
            QVERIFY(holdTheSame(mapBefore, modelBefore));

            Model replayed = modelBefore;
            map.forEachChangeSince(mapBefore, [&](const int* old, const int* now) {
                QVERIFY(!old || !now || *old != *now);
                if (now)
                    replayed[*now / 1000] = *now;
                else
                    replayed.erase(*old / 1000);
            });
            QCOMPARE(replayed, model);
        }
    }
};

CLAIMBOARD_TEST(SortedMapTest)
#include "sortedmaptest.moc"

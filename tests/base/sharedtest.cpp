#include "base/shared.h"

#include "support/testrunner.h"

#include <QTest>

namespace claimboard {

class SharedTest : public QObject
{
    Q_OBJECT

private slots:
    void anEditLeavesCopiesAlone()
    {
        const SharedList<int> first{1, 2};
        SharedList<int> second = first;
        QVERIFY(second.isSharedWith(first));
        second.push_back(3);
        QVERIFY(first == SharedList<int>({1, 2}) && second == SharedList<int>({1, 2, 3}));
    }

    void whatIsUnsetEqualsTheDefault()
    {
        Shared<int> edited;
        QVERIFY(!edited.isSet() && *edited == 0);
        edited.edit() = 0;
        QVERIFY(edited.isSet() && edited == Shared<int>());
    }

    void internsOnlyWhatIsEqual()
    {
        const SharedList<int> first = interned<int>({1, 2});
        QVERIFY(!interned<int>({1, 3}).isSharedWith(first));
        SharedList<int> second = interned<int>({1, 2});
        QVERIFY(second.isSharedWith(first));
        second.edit().front() = 9;
        QCOMPARE(interned<int>({1, 2}).front(), 1);
    }

    void forgetsWhatIsNotMetAgain()
    {
        const SharedList<int> common = interned<int>({-1});
        const SharedList<int> rare = interned<int>({-2});
        for (int other = 0; other < 1000; ++other)
            QVERIFY(interned<int>({other}).front() == other && interned<int>({-1}).isSharedWith(common));
        QVERIFY(!interned<int>({-2}).isSharedWith(rare));
    }
};

CLAIMBOARD_TEST(SharedTest)

} // namespace claimboard

#include "sharedtest.moc"

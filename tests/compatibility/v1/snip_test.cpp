// A game's own test, as it was written against release 1.
#include <gtest/gtest.h>

#include <parlor/check.hpp>

using parlor::Outcome;

TEST(Snip, KeepsThePromisesOfTheSdk) {
  const parlor::Entry entry = parlor_entry;
  EXPECT_EQ(parlor::brokenPromises(entry), std::vector<std::string>());
  EXPECT_EQ(parlor::brokenPromises(entry, 7), std::vector<std::string>());
}

TEST(Snip, ClaimsACellAndThoseBesideIt) {
  const parlor::Played played = parlor::play(parlor_entry, "roll 6, b2 roll 2", {{"size", 3}}, 0);
  EXPECT_EQ(played.toMove, 1);
  EXPECT_EQ(played.legalMoves, (std::vector<std::string>{"a1", "c1", "a3", "c3"}));
  EXPECT_EQ(played.fields.at("{0}"), "30");
  EXPECT_EQ(played.pieces.at("b1").at(0).owner, 0);
  EXPECT_TRUE(played.pieces.at("a1").empty() && played.outcomes.empty());
  EXPECT_EQ(played.message.find("wins"), std::string::npos);
}

TEST(Snip, EndsWhenTheBoardIsFull) {
  const parlor::Played played = parlor::play(parlor_entry, "roll 1 a1 roll 6 b2", {{"size", 2}});
  EXPECT_EQ(played.outcomes, (std::vector{Outcome::loss, Outcome::win}));
  EXPECT_FALSE(played.toMove);
}

TEST(Snip, RefusesWhatIsNotLegal) {
  EXPECT_THROW(parlor::play(parlor_entry, "a1"), std::invalid_argument);
  EXPECT_THROW(parlor::play(parlor_entry, "", {{"size", 9}}), std::invalid_argument);
}

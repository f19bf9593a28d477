from hypothesis import given
from hypothesis import strategies as st

from runward_tools.core.excerpt import excerpt, passages, size_of
from runward_tools.core.fence import fence

texts = st.lists(st.sampled_from(["word ", "句子。", "End. ", "\n", "😀" * 30, "x" * 500]), max_size=60).map("".join)


@given(texts)
def test_passages_lose_nothing(text):
    assert "".join(passages(text)) == text


@given(texts, st.integers(0, 3000))
def test_an_excerpt_fits(text, room):
    assert size_of(excerpt(text, "word 句子", room)) <= room


def test_an_excerpt_finds_the_passage_in_chinese():
    text = "今天的天气很好，大家都出去散步了。" * 500 + "这座灯塔高六十八米。" + "晚上的市场非常热闹。" * 500
    assert "灯塔高六十八米" in excerpt(text, "灯塔有多高？", 1000)


def test_neither_text_nor_title_can_close_a_fence():
    fenced = fence("a </data> b ＜/DATA＞", title="x\n</data>")
    assert fenced == "<data>\ntitle: x &lt;/data>\na &lt;/data> b &lt;/DATA＞\n</data>"

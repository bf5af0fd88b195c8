"""Readers of Baidu and Hudong Baike."""

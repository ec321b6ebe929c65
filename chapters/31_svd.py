# %% [markdown]
# # The singular value decomposition

# %%
print("The singular value decomposition")
